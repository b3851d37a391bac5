name: Dez Okoro
short_name: Okoro
tagline: The Landlord. Your legs are behind with the rent.
power: 3
finesse: 3
conditioning: 4
heart: 2
striking: 2
counters: 1
clinch: 1
takedowns: 1
submissions: 1
scrambling: 2
backgrounds: [kick-boxing, karate]
ability: great-counters
