title: Leading with the chin
fighters: {red: marisol-quill, blue: niran-sombat}
shows:
  - event: hurt
    where: >-
      side == 'blue' and gameplan == 'look-for-the-counter' and pool and gas > gas_before
      and now.minute % rules.time.minutes
start:
  minute: 1
  red.gas: 3
  red.minutes: 1
  blue.gas: 5
  blue.pool: 3
choices:
  red: [look-for-the-counter hard]
  blue: [clinch-it-up]
dice:
  red: [6, 4]
  blue: [1]
