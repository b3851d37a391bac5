title: Good night
fighters: {red: baron-bones, blue: the-deep-one}
shows:
  - event: match-ended
    where: by == 'knockout' and winner == 'red' and was.blue.crowd > 4
start:
  round: 9
  attacker: red
  stamina: 3
  red.square: c4
  red.crowd: 5
  red.momentum: 5
  red.manager_square: a2
  blue.crowd: 5
  blue.momentum: 5
choices:
  red: [finisher]
dice:
  red: [5]
