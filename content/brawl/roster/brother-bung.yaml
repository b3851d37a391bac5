name: Brother Bung
short_name: Bung
tagline: Turns the other cheek, and then turns you over.
strength: 2
speed: 1
toughness: 3
technique: 3
