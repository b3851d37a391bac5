title: Stealing the round
fighters: {red: dez-okoro, blue: niran-sombat}
shows:
  - event: declared
    where: >-
      side == 'blue' and gameplan == 'clinch-it-up' and not now.minute % rules.time.minutes
  - event: round-scored
    where: >-
      side and not now.winner and was.red.minutes == was.blue.minutes and was.red.minutes and
      was.red.gas and was.blue.gas and now.red.pool + now.blue.pool < was.red.pool +
      was.blue.pool and was.position == 'standing'
start:
  minute: 4
  red.gas: 3
  red.pool: 4
  red.minutes: 1
  blue.gas: 3
  blue.pool: 5
  blue.minutes: 1
choices:
  red: [stick-and-move]
  blue: [clinch-it-up]
dice:
  red: [3, 3]
  blue: [1]
