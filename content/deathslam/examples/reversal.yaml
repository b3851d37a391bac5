title: Turning the tables
fighters: {red: rustjaw, blue: queen-cobra}
shows:
  - event: attack
    where: move == 'strike'
  - event: reversal
    where: stamina > 1
start:
  round: 7
  attacker: blue
  stamina: 3
  red.prone: true
  red.crowd: 13
  red.momentum: 2
  blue.square: c3
  blue.crowd: 7
  blue.momentum: 3
  blue.manager_square: d5
choices:
  blue: [strike]
dice:
  blue: [1]
