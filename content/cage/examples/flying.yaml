title: A leap of faith
fighters: {red: juno-pike, blue: gus-mulligan}
shows:
  - event: fell
    where: >-
      now.blue.pool < was.blue.pool and was.blue.gas and now.minute % rules.time.minutes
choices:
  red: [go-for-the-submission]
  blue: [stick-and-move]
dice:
  red: [4, 6, 4]
  blue: [3, 6]
