name: Anvil Annie
short_name: Annie
tagline: Shoes horses all day, and picks them up to do it.
strength: 3
speed: 1
toughness: 2
technique: 3
