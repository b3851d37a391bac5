title: A step given
fighters: {red: furinmaru, blue: shirasagi}
shows:
  - event: sidestepped
    where: side == 'red' and footwork == 'give-ground'
start:
  clashed: true
  round: 4
  lead: 2
  blue.pushed: true
choices:
  red: [sidestep]
  blue: [grab]
dice:
  red: [5]
  blue: [2]
