title: Any port in a storm
fighters: {red: tavita-moa, blue: gus-mulligan}
shows:
  - event: hung-on
    where: >-
      was.dominant and was.dominant != side and was[was.dominant].gas > 1 and now.minute %
      rules.time.minutes
start:
  minute: 8
  position: ground
  dominant: red
  red.gas: 2
  red.pool: 6
  red.minutes: 2
  blue.gas: 1
  blue.pool: 6
  blue.rounds: 1
choices:
  red: [set-up-the-submission]
  blue: [hang-on]
dice:
  red: [2]
  blue: [5]
