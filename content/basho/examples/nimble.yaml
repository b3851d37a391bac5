title: The swallow turns
fighters: {red: kotsubame, blue: okujira}
shows:
  - event: sidestepped
    where: side == 'red' and was.lead == -2 and not was.red.pushed and now.blue.pushed and not
      was.red.modifier and not was.blue.modifier
start:
  clashed: true
  round: 6
  lead: -2
  blue.pushed: true
choices:
  red: [sidestep]
  blue: [push]
dice:
  red: [4]
  blue: [6]
