title: Not worth the gas
fighters: {red: dez-okoro, blue: niran-sombat}
shows:
  - event: waited
    where: >-
      now.position == 'clinch' and was.position == 'standing' and now.blue.minutes >
      was.blue.minutes and now.minute % rules.time.minutes
start:
  minute: 5
  red.gas: 5
  red.pool: 4
  blue.pool: 5
  blue.rounds: 1
choices:
  red: [stick-and-move, wait]
  blue: [clinch-it-up]
dice:
  red: [1]
  blue: [1, 5]
