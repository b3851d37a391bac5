title: A thumb in the eye
fighters: {red: rustjaw, blue: the-deep-one}
shows:
  - event: attack-stolen
    where: stamina > 1 and now.red.crowd and now.blue.crowd < was.blue.crowd and not now.blue.prone
start:
  round: 12
  attacker: red
  stamina: 3
  red.square: a2
  red.facing: south-east
  red.crowd: 4
  red.momentum: 1
  blue.square: b1
  blue.facing: north-west
  blue.crowd: 18
  blue.momentum: 1
choices:
  red: [strike]
  blue: [dirty]
dice:
  red: [3]
  blue: [6]
