name: Big Dumpling
short_name: Dumpling
tagline: Did somebody say something about the stew?
strength: 2
speed: 2
toughness: 4
technique: 1
