title: The heron’s reach
fighters: {red: shirasagi, blue: akakaede}
shows:
  - event: contested
    where: action == 'strike' and success and side == 'red' and was.lead == 1 and not
      was.red.modifier and not was.blue.modifier and not was.red.pushed and not was.blue.pushed
  - event: grabbed
    where: not success and was.lead == 1
start:
  clashed: true
  round: 18
  lead: 1
choices:
  red: [strike]
  blue: [grab]
dice:
  red: [1]
  blue: [2]
