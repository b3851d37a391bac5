title: Mind your own business
fighters: {red: rustjaw, blue: queen-cobra}
shows:
  - event: attack
    where: at_manager and outcome == 'hit'
start:
  round: 10
  attacker: red
  stamina: 1
  red.square: d3
  red.facing: north
  red.crowd: 10
  red.momentum: 2
  blue.facing: west
  blue.crowd: 7
  blue.momentum: 4
  blue.dirty_used: true
  blue.manager_square: e4
choices:
  red: [strike-manager]
dice:
  red: [6]
