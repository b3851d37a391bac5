title: Chest to chest
fighters: {red: yunagi, blue: furinmaru}
shows:
  - event: went-first
    where: now.blue.grip and not now.winner and not was.red.modifier and not was.blue.modifier
start:
  clashed: true
  round: 8
  red.grip: true
  blue.grip: true
choices:
  red: [flip]
  blue: [lift]
dice:
  red: [5, 1]
  blue: [6, 6]
