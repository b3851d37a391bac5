title: Count to three
fighters: {red: granite-gran, blue: the-deep-one}
shows:
  - event: pin
    where: cost and pinned and crowd > 1 and side == 'red'
start:
  round: 12
  attacker: red
  stamina: 1
  red.square: c2
  red.facing: east
  red.crowd: 12
  red.momentum: 6
  red.manager_square: c1
  blue.square: d2
  blue.facing: west
  blue.crowd: 2
  blue.momentum: 1
choices:
  red: [pin]
dice:
  red: [6]
