title: Behind you!
fighters: {red: rustjaw, blue: madame-moth}
shows:
  - event: initiative
    where: stamina > 1 and 'rear' in high and 'faster' in low
start:
  round: 6
  red.square: c3
  red.facing: east
  red.crowd: 22
  red.momentum: 1
  blue.square: d3
  blue.facing: south-east
  blue.crowd: 20
  blue.momentum: 1
  blue.manager_square: e3
dice:
  red: [4]
  blue: [3]
