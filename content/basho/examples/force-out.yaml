title: Over the straw
fighters: {red: kotsubame, blue: iwagame}
shows:
  - event: contested
    where: action == 'push' and success and side == 'blue' and not was.red.modifier and not
      was.blue.modifier and not was.red.pushed and not was.blue.pushed
  - event: match-ended
    where: by == 'force-out' and not was.blue.grip and not was.red.grip and now.blue.pushed
start:
  clashed: true
  round: 5
  lead: -2
choices:
  red: [grab]
  blue: [push]
dice:
  red: [2]
  blue: [3]
