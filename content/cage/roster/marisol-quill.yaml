name: Marisol Quill
short_name: Quill
tagline: They call her The Receipt. You always get one.
power: 2
finesse: 4
conditioning: 3
heart: 3
striking: 2
counters: 2
clinch: 1
takedowns: 1
submissions: 1
scrambling: 1
backgrounds: [boxing, karate]
ability: great-counters
