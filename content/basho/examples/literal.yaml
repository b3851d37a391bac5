title: The whale turns
options: {sidestep: literal}
fighters: {red: okujira, blue: shirasagi}
shows:
  - event: sidestepped
    where: side == 'red' and footwork == 'stumble' and not was.red.pushed and not was.red.modifier
      and not was.blue.modifier
start:
  clashed: true
  round: 13
  blue.pushed: true
choices:
  red: [sidestep]
  blue: [strike]
dice:
  red: [1]
