name: Captain Quick
short_name: Quick
tagline: First to the blow, and last to the bill.
strength: 2
speed: 4
toughness: 1
technique: 2
