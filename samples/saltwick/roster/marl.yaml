name: Marl Ketteridge
short_name: Marl
tagline: Dug half of it, and wants her wages.
brawn: 3
craft: 0
nerve: 1
trade: hewer
inventory: [Pick, Rope]
