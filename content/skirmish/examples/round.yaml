title: The first round
fighters: {red: joan-barleycorn, blue: dame-ysolt}
shows:
  - event: round-began
    where: round == 1
  - event: moved
    where: enemy and not met and 4 < distance < 8
  - event: moved
    where: enemy and not met and 4 < distance < 8 and now.round == 1
choices:
  red: [advance blue fast]
  blue: [advance red fast]
dice:
  red: [1, 1, 1, 3, 3]
  blue: [6, 6, 2, 1, 4]
