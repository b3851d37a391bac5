title: Nothing but air
fighters: {red: gus-mulligan, blue: dez-okoro}
shows:
  - event: tested
    where: >-
      not passed and not counter and not fumbled and cost > 1 and was.red.gas > 1 and
      was.blue.gas > 1 and was.position == 'standing' and now.red.minutes == was.red.minutes and
      now.blue.minutes == was.blue.minutes and now.minute % rules.time.minutes
start:
  minute: 3
  red.gas: 4
  red.pool: 7
  red.minutes: 2
  blue.gas: 3
  blue.pool: 3
  blue.minutes: 1
choices:
  red: [swing-for-the-fences]
  blue: [stick-and-move]
dice:
  red: [3, 2]
  blue: [1]
