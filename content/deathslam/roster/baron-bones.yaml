name: Baron Bones
short_name: Bones
tagline: Dead for two centuries, and still not sorry.
alignment: heel
speed: 3
strikes: 4
slams: 3
submissions: 3
aerials: 3
crowd_support: 4
finisher:
  name: Last Rites
  move: strike
manager:
  name: Mister Graves
  archetype: cheat
  speed: 2
  strikes: 3
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 2
