title: Two and a half!
fighters: {red: baron-bones, blue: rustjaw}
shows:
  - event: pin
    where: cost and crowd > 2 and not fumbled and side == 'red' and was.stamina > 1 and not
      was.red.prone and not was.blue.prone
  - event: kick-out
start:
  round: 8
  attacker: red
  stamina: 4
  red.square: d4
  red.facing: east
  red.momentum: 4
  red.manager_square: a2
  blue.square: e4
  blue.facing: north-east
  blue.crowd: 4
choices:
  red: [pin]
dice:
  red: [3]
