title: Say uncle
fighters: {red: queen-cobra, blue: rustjaw}
shows:
  - event: hold
    where: side == 'red' and tapped and crowd > 1
start:
  round: 3
  attacker: red
  stamina: 2
  red.momentum: 4
  red.dirty_used: true
  red.manager_used: true
  red.manager_square: a2
  blue.square: c3
  blue.crowd: 10
choices:
  red: [submission]
dice:
  red: [3, 6]
