name: Dutch Mallet
short_name: Mallet
tagline: Has one idea, and it arrives fist first.
strength: 4
speed: 1
toughness: 1
technique: 3
