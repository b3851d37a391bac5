name: Rustjaw
short_name: Rustjaw
tagline: Half man, half scrapyard, all heart.
alignment: face
speed: 3
strikes: 5
slams: 4
submissions: 2
aerials: 2
crowd_support: 4
finisher:
  name: The Compactor
  move: slam
