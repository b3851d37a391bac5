title: Tap, or nap
fighters: {red: ines-agulha, blue: tavita-moa}
shows:
  - event: submission-test
    where: >-
      finished and was.position == 'ground' and attack.terms|length < 5 and was.blue.gas
start:
  minute: 4
  position: ground
  dominant: red
  red.gas: 5
  red.minutes: 2
  blue.gas: 2
  blue.pool: 7
  blue.minutes: 2
choices:
  red: [go-for-the-submission]
  blue: [lay-and-pray]
dice:
  red: [6, 3, 6]
  blue: [2, 3]
