# What a player's piece is made of. `boutbook check` holds every file in roster/ to this.
# Delete templates/sheet.html, and the sheets are laid out from it too, new fields and all.

noun: explorer      # your own word for one: character, ship, unit...
portrait: art/hero.svg   # for those who have none of their own

# A field is a number, text, flag, choice, list or record. All have a name and a tagline already.
fields:
  grit: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}
  pace: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}
  wits: {type: number, noun: stat, min: rules.stats.min, max: rules.stats.max}

# A pool's points must be spent exactly.
pools:
  stats: {points: rules.stats.points, fields: [grit, pace, wits]}
