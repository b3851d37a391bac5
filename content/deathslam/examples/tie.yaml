title: Too close to call
fighters: {red: kid-voltage, blue: granite-gran}
shows:
  - event: tie-broken
    where: was.round == 0
start:
  red.manager_square: b1
  blue.manager_square: c5
dice:
  red: [2]
  blue: [3]
