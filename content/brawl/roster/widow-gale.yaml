name: Widow Gale
short_name: Gale
tagline: Has outlasted four husbands, and the old roof.
strength: 1
speed: 2
toughness: 4
technique: 2
