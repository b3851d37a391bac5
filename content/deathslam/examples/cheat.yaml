title: What referee?
fighters: {red: madame-moth, blue: queen-cobra}
shows:
  - event: dirty-tactic
    where: reroll and outcome == 'hit' and now.red.crowd and was.red.square == now.red.square and
      was.blue.square == now.blue.square and was.blue.prone == now.blue.prone
start:
  round: 5
  attacker: red
  stamina: 4
  red.square: b3
  red.facing: east
  red.crowd: 4
  red.manager_square: a2
  blue.square: c3
  blue.momentum: 6
  blue.manager_square: e4
choices:
  red: [slam]
  blue: [dirty]
dice:
  red: [3]
  blue: [1, 3]
