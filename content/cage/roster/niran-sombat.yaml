name: Niran Sombat
short_name: Sombat
tagline: All knees and elbows, and proud of every one.
power: 3
finesse: 2
conditioning: 4
heart: 3
striking: 2
counters: 1
clinch: 2
takedowns: 1
submissions: 1
scrambling: 1
backgrounds: [muay-thai, muay-thai]
