title: The turn of the hip
fighters: {red: kotsubame, blue: iwagame}
shows:
  - event: contested
    where: action == 'flip' and success and side == 'red' and not was.blue.grip and was.lead < 0 and
      not was.red.modifier and not was.blue.modifier and not was.red.pushed and not was.blue.pushed
start:
  clashed: true
  round: 2
  lead: -2
  red.grip: true
choices:
  red: [flip]
  blue: [strike]
dice:
  red: [5]
  blue: [2]
