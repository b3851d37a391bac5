title: Air raid
fighters: {red: madame-moth, blue: the-deep-one}
shows:
  - event: landed
    where: side == 'red' and was.red.momentum < 4
start:
  round: 1
  attacker: red
  stamina: 2
  red.momentum: 1
  red.manager_used: true
  red.manager_square: a2
choices:
  red: [aerial, land e5]
dice:
  red: [4]
