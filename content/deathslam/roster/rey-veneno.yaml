name: Rey Veneno
short_name: Veneno
tagline: The king of the sewers has come up for his crown.
alignment: heel
speed: 4
strikes: 2
slams: 5
submissions: 3
aerials: 2
crowd_support: 4
finisher:
  name: Toxic Drop
  move: slam
manager:
  name: Doc Hemlock
  archetype: medic
  speed: 2
  strikes: 2
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 3
