title: Bread and butter
fighters: {red: baron-bones, blue: rustjaw}
shows:
  - event: damage
    where: side == 'blue' and 'strikes' in damage and after > 5 and now.stamina and was.red.momentum
      < 4
start:
  round: 2
  attacker: red
  stamina: 2
  red.square: c3
  red.crowd: 16
  red.dirty_used: true
  red.manager_square: b1
  blue.crowd: 20
  blue.momentum: 1
choices:
  red: [strike]
dice:
  red: [3]
