title: All that for nothing
fighters: {red: rustjaw, blue: queen-cobra}
shows:
  - event: attack
    where: finisher and outcome == 'botch' and side == 'red' and now.stamina
start:
  round: 10
  attacker: red
  stamina: 3
  red.crowd: 13
  red.momentum: 5
  blue.square: c3
  blue.crowd: 5
  blue.momentum: 4
  blue.manager_square: e5
choices:
  red: [finisher]
  blue: [wait]
dice:
  red: [2]
