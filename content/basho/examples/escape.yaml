title: Too much to carry
fighters: {red: shirasagi, blue: yunagi}
shows:
  - event: escaped
    where: side == 'blue' and not was.red.modifier
start:
  clashed: true
  round: 9
  lead: 1
  red.grip: true
  blue.pushed: true
  blue.lifted: true
choices:
  red: [lift]
  blue: [escape]
dice:
  red: [1]
  blue: [6]
