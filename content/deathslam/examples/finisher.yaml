title: The big one
fighters: {red: kid-voltage, blue: granite-gran}
shows:
  - event: attack
    where: finisher and side == 'red' and outcome == 'hit'
  - event: pin
    where: not cost and pinned and crowd > 3
start:
  round: 7
  attacker: red
  stamina: 2
  red.crowd: 11
  red.momentum: 5
  red.manager_used: true
  red.manager_square: b1
  blue.square: b3
  blue.facing: south
  blue.crowd: 11
  blue.momentum: 1
  blue.manager_square: c5
choices:
  red: [finisher, pin]
dice:
  red: [2, 5]
