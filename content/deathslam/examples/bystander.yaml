title: Look out below!
fighters: {red: rustjaw, blue: baron-bones}
shows:
  - event: manager-dodged
    where: now.blue.crowd > 0 and was.blue.manager_crowd > 5 and was.blue.dirty_used ==
      now.blue.dirty_used
start:
  round: 4
  attacker: red
  stamina: 4
  red.square: d5
  red.facing: south
  red.crowd: 17
  red.momentum: 1
  blue.crowd: 16
  blue.dirty_used: true
  blue.manager_square: e4
choices:
  red: [slam, land e4]
  blue: [dodge e5]
dice:
  red: [4]
