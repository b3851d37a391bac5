name: Pim Tallow
short_name: Pim
tagline: Can make a candle out of almost anything.
brawn: 0
craft: 3
nerve: 1
trade: chandler
inventory: [Oil Flask, Bandage]
