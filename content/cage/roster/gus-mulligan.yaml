name: Gus Mulligan
short_name: Mulligan
tagline: Last Orders. Retired four times, and counting.
power: 3
finesse: 2
conditioning: 2
heart: 5
striking: 3
counters: 1
clinch: 1
takedowns: 1
submissions: 1
scrambling: 1
backgrounds: [boxing, judo]
