name: Iwagame
tagline: The rock turtle was here first, and means to stay.
strength: 2
height: 1
bulk: 4
technique: 2
