title: The magic sponge
fighters: {red: kid-voltage, blue: granite-gran}
shows:
  - event: kick-out
    where: ('medic' in recovery) and was.red.momentum < 5 and not was.blue.prone and was.blue.crowd
      > 1
start:
  round: 6
  attacker: red
  stamina: 1
  red.square: c3
  red.crowd: 12
  red.momentum: 2
  red.manager_used: true
  red.manager_square: b1
  blue.crowd: 3
  blue.momentum: 1
  blue.manager_square: d5
choices:
  red: [pin]
  blue: [medic]
dice:
  red: [1]
