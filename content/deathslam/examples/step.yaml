title: Closing in
fighters: {red: granite-gran, blue: kid-voltage}
shows:
  - event: stepped
    where: side == 'red' and square != origin
  - event: attack
    where: side == 'red' and move == 'strike' and outcome == 'hit' and now.attacker == 'red'
start:
  round: 1
  attacker: red
  stamina: 3
  red.manager_square: a1
  blue.manager_square: e4
choices:
  red: [move c3 north-east, strike]
dice:
  red: [5]
