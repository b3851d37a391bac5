title: Laying the trap
fighters: {red: ines-agulha, blue: oksana-moroz}
shows:
  - event: set-up
    where: >-
      side == 'red' and was.blue.gas > 1 and now.red.gas > 1 and now.minute % rules.time.minutes
start:
  minute: 1
  position: ground
  dominant: blue
  red.gas: 4
  red.pool: 0
  blue.gas: 2
  blue.minutes: 1
choices:
  red: [set-up-the-submission]
  blue: [lay-and-pray]
dice:
  red: [4, 4]
  blue: [1]
