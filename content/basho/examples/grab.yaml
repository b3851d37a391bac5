title: A hand on the silk
fighters: {red: iwagame, blue: akakaede}
shows:
  - event: contested
    where: action == 'strike' and attack.total == defence.total and not now.blue.grip and not
      was.red.modifier and not was.blue.modifier and not was.red.pushed and not was.blue.pushed
  - event: grabbed
    where: success and side == 'red' and now.red.modifier >= 0 and not was.red.modifier
start:
  clashed: true
choices:
  red: [grab]
  blue: [strike]
dice:
  red: [3]
  blue: [4]
