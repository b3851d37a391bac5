name: Juno Pike
short_name: Pike
tagline: Catch of the Day, and she has never thrown one back.
power: 2
finesse: 5
conditioning: 2
heart: 3
striking: 2
counters: 1
clinch: 1
takedowns: 1
submissions: 2
scrambling: 1
backgrounds: [kick-boxing, brazilian-jiu-jitsu]
ability: submission-artist
