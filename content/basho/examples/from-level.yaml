title: An open door
fighters: {red: akakaede, blue: iwagame}
shows:
  - event: sidestepped
    where: side == 'red' and footwork == 'stumble'
start:
  clashed: true
  round: 4
  lead: 0
  blue.pushed: true
choices:
  red: [sidestep]
  blue: [push]
dice:
  red: [5]
  blue: [2]
