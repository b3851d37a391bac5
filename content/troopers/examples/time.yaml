title: Out of airtime
fighters: {red: auntie-lumen, blue: big-boiler}
shows:
  - event: standoff
    where: now.by == 'time'
  - event: match-ended
start:
  round: 29
  red.stamina: 1.5
  blue.stamina: 2.5
choices:
  red: [defend high]
  blue: [defend low]
