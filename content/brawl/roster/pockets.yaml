name: Pockets
tagline: You will miss, and later you will miss your watch.
strength: 2
speed: 2
toughness: 1
technique: 4
