name: Kid Voltage
short_name: Voltage
tagline: Struck by lightning twice. Asked for a third.
alignment: face
speed: 5
strikes: 3
slams: 2
submissions: 3
aerials: 5
crowd_support: 2
finisher:
  name: Short Circuit
  move: strike
manager:
  name: Mama Megawatt
  archetype: hype-man
  speed: 2
  strikes: 2
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 3
