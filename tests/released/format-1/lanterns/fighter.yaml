noun: keeper
portrait: art/lamp.svg
fields:
  puff: {type: number, label: Breath, abbreviation: BRE, noun: stat, min: 1, max: 4}
  wick: {type: number, noun: stat, min: 1, max: 4}
  luck: {type: number, min: 0, max: 2, default: 0}
  oil: {type: choice, choices: rules.oils}
  hooded: {type: flag, default: false}
  charms: {type: list, choices: [moth, bell, star], min: 0, max: 2, optional: true}
  pack: {type: list, max: 2}
  helper:
    type: record
    optional: true
    fields:
      name: {type: text, max: 20}
      eyes: {type: number, min: 0, max: 3}
      legs: {type: number, min: 0, max: 3}
    pools:
      knacks: {points: 3, fields: [eyes, legs]}
pools:
  stats: {points: rules.points, fields: [puff, wick]}
derived:
  glow: rules.flame.base + rules.flame.per_wick * wick
tracks:
  flame: glow
notes:
  puff: Blows out flames
checks:
  - {holds: puff < 4 or not hooded, field: hooded, message: a hood muffles a deep breath, warning: true}
team: {noun: watch, size: 2, ready_made: {The Night Watch: [ada, bo]}}
random:
  rolls:
    stats: {die: 2, faces: [puff, wick]}
  numbers:
    luck: [1]
  text:
    name: ["Keeper {bird}"]
  words:
    bird: [Wren]
