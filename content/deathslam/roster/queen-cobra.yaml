name: Queen Cobra
short_name: Cobra
tagline: Bow now, while you still bend that way.
alignment: heel
speed: 4
strikes: 2
slams: 3
submissions: 5
aerials: 3
crowd_support: 3
finisher:
  name: Royal Coil
  move: submission
manager:
  name: The Charmer
  archetype: cheat
  speed: 2
  strikes: 2
  slams: 2
  submissions: 3
  aerials: 2
  crowd_support: 2
