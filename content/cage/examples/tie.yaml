title: The fresher fighter
fighters: {red: niran-sombat, blue: tavita-moa}
shows:
  - event: will
    where: >-
      rule == 'tie' and actor and rival_gas > 1 and was.position == 'clinch' and now.position ==
      'clinch' and 'hard' not in high and 'hard' not in low and now[low.seat].gas < rival_gas
      and now.minute % rules.time.minutes
start:
  minute: 3
  position: clinch
  red.gas: 4
  red.pool: 5
  red.minutes: 1
  blue.gas: 3
  blue.pool: 7
  blue.minutes: 1
choices:
  red: [keep-the-pressure-up]
  blue: [take-them-down]
dice:
  red: [3, 6]
  blue: [4]
