noun: lamplighter
portrait: art/hero.svg
fields:
  brawn: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}
  craft: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}
  nerve: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}
  trade:
    type: choice
    choices:
      diver: Brine does you no harm.
      hewer: Rubble costs you no extra oil.
      chandler: "Once a game, regain 2 :drop:."
  inventory: {type: list, max: rules.pack.most}
pools:
  stats: {points: rules.stats.points, fields: [brawn, craft, nerve]}
derived:
  health: rules.health.base + rules.health.per_brawn * brawn
  pack: rules.pack.base + craft
tracks:
  health: health
  oil: rules.lamp.oil
notes:
  brawn: Heave and hit
  craft: Pick and mend
  nerve: Keep walking
  oil: "Tick {{ rules.lamp.burn }} :drop: each turn."
checks:
  - {holds: inventory|length <= pack, field: inventory, message: that is more than the pack holds}
