title: Saved by the chin
fighters: {red: marisol-quill, blue: niran-sombat}
shows:
  - event: knockout-test
    where: >-
      not finished and attack.total == defence.total and was.position == 'standing' and
      was[defence.seat].pool and was[defence.seat].gas and now.minute % rules.time.minutes
start:
  minute: 6
  red.gas: 5
  red.pool: 3
  red.rounds: 1
  blue.gas: 3
  blue.pool: 5
  blue.minutes: 1
choices:
  red: [stick-and-move]
  blue: [swing-for-the-fences]
dice:
  red: [1, 5]
  blue: [6, 4, 5]
