name: Inês Agulha
short_name: Agulha
tagline: The Seamstress will take that arm in a little.
power: 1
finesse: 5
conditioning: 4
heart: 2
striking: 1
counters: 1
clinch: 1
takedowns: 2
submissions: 1
scrambling: 2
backgrounds: [brazilian-jiu-jitsu, judo]
ability: submission-artist
