title: Room to breathe
fighters: {red: dez-okoro, blue: tavita-moa}
shows:
  - {choice: break-free, seat: red}
  - event: moved
    where: side == 'red' and position == 'standing' and now.minute % rules.time.minutes
start:
  minute: 1
  position: clinch
  red.gas: 5
  red.pool: 4
  blue.gas: 4
  blue.minutes: 1
choices:
  red: [break-free hard]
  blue: [keep-the-pressure-up]
dice:
  red: [6, 5]
  blue: [1]
