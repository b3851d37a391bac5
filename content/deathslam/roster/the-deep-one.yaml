name: The Deep One
short_name: Deep One
tagline: Follow the pretty light, little fish.
alignment: heel
speed: 4
strikes: 3
slams: 2
submissions: 2
aerials: 4
crowd_support: 5
finisher:
  name: Tidal Wave
  move: aerial
