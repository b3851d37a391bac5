title: Nobody home
fighters: {red: the-deep-one, blue: rustjaw}
shows:
  - event: crashed
    where: side == 'red' and outside and was.stamina > 2 and now.attacker is none and
      was.red.momentum < 5
start:
  round: 3
  attacker: red
  stamina: 3
choices:
  red: [aerial]
dice:
  red: [2, 3, 3]
