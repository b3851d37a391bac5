title: Hanging by a wire
fighters: {red: snapjaw, blue: major-ampere}
shows:
  - event: blows
    where: exchange == 'block' and dealt and side == 'red' and was.blue.stamina <=
      rules.damage.block.higher and not now.winner
start:
  round: 4
  red.stamina: 3.0
  blue.stamina: 0.5
choices:
  red: [attack mid]
  blue: [defend low]
dice:
  red: [8]
  blue: [3]
