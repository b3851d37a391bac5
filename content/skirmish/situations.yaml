# Moments of play whose odds the book and the cards print. The engine works them out.

# Red throws this many dice, all told. What blue throws back doesn't matter.
fight:
  takes:
    dice: "{{ [6, rules.melee.fewest_dice]|max }}"
    skill: "{{ rules.skills|first }}"
    armour: "{{ rules.armours|first }}"
    shield: false
  fighters:
    red: {combat: "{{ dice }}", weapon_dice: 0, toughness: 6}
    blue:
      {combat: 1, toughness: 6, helmet: true, skill: "{{ skill }}", armour: "{{ armour }}", shield: "{{ shield }}"}
  start:
    order: [red, blue]
    red.y: "{{ rules.table.size / 2 }}"
    blue.y: "{{ rules.table.size / 2 + rules.table.base }}"
  choices: {red: [fight blue]}
  dice: {blue: {attack: 1}}
  holds: attack.pool.total == dice

wound:
  takes: {over: 0}
  fighters: &two-figures
    red: &figure {combat: 1, toughness: 6}
    blue: *figure
  start: {order: [red, blue], red.hits: "{{ 6 + over }}"}

move:
  takes: {pace: "{{ rules.paces|first }}"}
  fighters: *two-figures
  start: {order: [red, blue]}
  choices: {red: ["advance blue {{ pace }}"]}
