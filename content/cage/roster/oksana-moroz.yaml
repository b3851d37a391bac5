name: Oksana Moroz
short_name: Moroz
tagline: Permafrost. It is a long winter underneath her.
power: 4
finesse: 2
conditioning: 3
heart: 3
striking: 2
counters: 1
clinch: 1
takedowns: 1
submissions: 1
scrambling: 2
backgrounds: [sambo, wrestling]
ability: crazy-strong
