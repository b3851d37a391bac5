title: Straight ahead
fighters: {red: mogyumaru, blue: furinmaru}
shows:
  - event: contested
    where: action == 'push' and success and side == 'red' and was.lead == 0 and not was.red.modifier
      and not was.blue.modifier and not was.red.pushed and not was.blue.pushed
  - event: grabbed
    where: not success and was.lead == 0
start:
  clashed: true
  round: 2
choices:
  red: [push]
  blue: [grab]
dice:
  red: [5]
  blue: [5]
