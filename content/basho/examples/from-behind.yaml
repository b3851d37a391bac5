title: The tables turn
fighters: {red: mogyumaru, blue: yunagi}
shows:
  - event: sidestepped
    where: side == 'red' and footwork == 'change-places'
start:
  clashed: true
  round: 4
  lead: -1
  blue.pushed: true
choices:
  red: [sidestep]
  blue: [strike]
dice:
  red: [5]
  blue: [2]
