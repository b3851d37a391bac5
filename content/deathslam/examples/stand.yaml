title: Up, and no further
fighters: {red: queen-cobra, blue: rey-veneno}
shows:
  - choice: stand
  - choice: end
    where: was.stamina == 1
start:
  round: 3
  attacker: blue
  stamina: 2
  red.square: c3
  red.momentum: 2
  red.manager_square: a3
  blue.square: d3
  blue.prone: true
  blue.crowd: 12
  blue.manager_square: e5
choices:
  red: [wait]
  blue: [stand, end]
