title: Back on the feet
fighters: {red: gus-mulligan, blue: ines-agulha}
shows:
  - {choice: get-to-the-feet, seat: red}
  - event: moved
    where: side == 'red' and position == 'standing' and now.minute % rules.time.minutes
start:
  minute: 1
  position: ground
  dominant: red
  red.gas: 6
  blue.gas: 1
choices:
  red: [get-to-the-feet hard]
  blue: [hang-on]
dice:
  red: [5, 3]
  blue: [1]
