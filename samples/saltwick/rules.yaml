dice: 2D6

stats: {points: 4, min: 0, max: 3}
health: {base: 5, per_brawn: 2}
pack: {base: 3, most: 6, start: 2}

lamp:
  oil: 16     # drops at the start
  burn: 1     # burnt each turn

rest:
  down_to: 3  # you may rest only with this much health, or less
  heal: 2

results:
  botch: {up_to: 6, harm: 2, salt: 0}
  scrape: {up_to: 9, harm: 1, salt: 1}
  triumph: {harm: 0, salt: 2}

bell:
  price: 8    # salt that the bell's keeper asks
