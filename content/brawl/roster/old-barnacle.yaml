name: Old Barnacle
short_name: Barnacle
tagline: Has held the same seat through three floods.
strength: 2
speed: 1
toughness: 4
technique: 2
