title: A breather
fighters: {red: snapjaw, blue: dinah-mo}
shows:
  - event: standoff
    where: was.red.stamina % 1 and was.red.stamina < 4 and was.blue.stamina < 4
start:
  round: 13
  red.stamina: 2.5
  blue.stamina: 3.0
choices:
  red: [defend low]
  blue: [defend low]
