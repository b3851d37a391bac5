title: Coming up for air
fighters: {red: gus-mulligan, blue: marisol-quill}
shows:
  - event: breathed
    where: >-
      was[side].gas <= rules.gameplans.standing['take-a-breather'].cost and after > 1 and
      was.position == 'standing' and now.red.minutes + now.blue.minutes > was.red.minutes +
      was.blue.minutes and now.minute % rules.time.minutes
start:
  minute: 13
  red.gas: 0
  red.pool: 3
  red.minutes: 1
  red.rounds: 1
  blue.gas: 5
  blue.pool: 1
  blue.minutes: 1
  blue.rounds: 1
choices:
  red: [take-a-breather]
  blue: [stick-and-move]
dice:
  red: [6, 5, 2]
  blue: [1]
