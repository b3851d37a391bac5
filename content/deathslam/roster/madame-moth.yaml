name: Madame Moth
short_name: Moth
tagline: She never could resist the bright lights.
alignment: face
speed: 4
strikes: 3
slams: 2
submissions: 2
aerials: 5
crowd_support: 4
finisher:
  name: Lights Out
  move: aerial
manager:
  name: Lamplighter Lou
  archetype: hype-man
  speed: 3
  strikes: 2
  slams: 2
  submissions: 2
  aerials: 2
  crowd_support: 2
