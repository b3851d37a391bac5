title: Dead heat
fighters: {red: rustjaw, blue: baron-bones}
shows:
  - event: roll-off
    where: stamina > 1 and was.round == 0
start:
  blue.manager_square: c5
dice:
  red: [5, 6]
  blue: [5, 4]
