title: Make some noise!
fighters: {red: madame-moth, blue: rustjaw}
shows:
  - event: hyped
    where: momentum == rules.finisher.momentum
start:
  round: 3
  attacker: red
  stamina: 1
  red.square: c3
  red.momentum: 4
  red.manager_square: b1
  blue.crowd: 13
choices:
  red: [hype]
