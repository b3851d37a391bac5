title: Turning the tables
fighters: {red: oksana-moroz, blue: juno-pike}
shows:
  - event: dominated
    where: >-
      was.dominant and was.dominant != side and was[was.dominant].gas > 1 and now.minute %
      rules.time.minutes
start:
  minute: 1
  position: ground
  dominant: red
  red.gas: 3
  red.minutes: 1
  blue.gas: 3
  blue.pool: 4
choices:
  red: [ground-and-pound]
  blue: [improve-your-position hard]
dice:
  red: [1]
  blue: [6, 2]
