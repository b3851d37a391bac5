title: Neither yields
fighters: {red: akakaede, blue: okujira}
shows:
  - event: cancelled
    where: now.red.pushed and now.blue.pushed and was.red.modifier and not was.blue.modifier and not
      was.red.pushed and not was.blue.pushed
start:
  clashed: true
  round: 1
  lead: -1
  red.modifier: -1
choices:
  red: [push]
  blue: [push]
dice:
  red: [5, 3]
  blue: [3, 3]
