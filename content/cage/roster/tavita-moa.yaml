name: Tavita Moa
short_name: Moa
tagline: The Removal Man. Pianos, wardrobes, you.
power: 5
finesse: 1
conditioning: 3
heart: 3
striking: 1
counters: 1
clinch: 2
takedowns: 2
submissions: 1
scrambling: 1
backgrounds: [wrestling, muay-thai]
ability: crazy-strong
