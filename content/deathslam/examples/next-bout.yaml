title: End of the first
fighters: {red: granite-gran, blue: baron-bones}
options: {bouts: 3}
shows:
  - event: bout-won
    where: bout == 1 and side == 'red'
start:
  round: 8
  attacker: red
  stamina: 1
  red.crowd: 5
  red.momentum: 5
  red.manager_square: b1
  blue.square: c3
  blue.crowd: 2
  blue.manager_square: c5
choices:
  red: [strike]
dice:
  red: [3]
