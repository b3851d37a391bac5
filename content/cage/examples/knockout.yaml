title: Lights out
fighters: {red: gus-mulligan, blue: juno-pike}
shows:
  - event: knockout-test
    where: >-
      finished and side == 'red' and was.blue.pool > 1 and was.blue.gas and was.position ==
      'standing'
start:
  minute: 2
  red.gas: 5
  red.minutes: 2
  blue.gas: 3
  blue.pool: 3
choices:
  red: [swing-for-the-fences]
  blue: [stick-and-move]
dice:
  red: [6, 4, 6]
  blue: [1, 5]
