title: Over the top rope!
fighters: {red: rey-veneno, blue: madame-moth}
shows:
  - event: thrown
    where: side == 'blue' and outside and not was.blue.prone and now.stamina and now.blue.crowd > 10
start:
  round: 8
  attacker: red
  stamina: 3
  red.square: d2
  red.facing: north-west
  red.crowd: 4
  red.dirty_used: true
  red.manager_square: b1
  blue.square: c3
  blue.facing: south-east
  blue.crowd: 22
  blue.momentum: 8
  blue.manager_used: true
  blue.manager_square: e5
choices:
  red: [slam, land d1]
dice:
  red: [5]
