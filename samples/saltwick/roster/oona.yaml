name: Oona Sprat
short_name: Oona
tagline: Heard the bell in her sleep.
brawn: 1
craft: 1
nerve: 2
trade: diver
inventory: [Rope, Bandage]
