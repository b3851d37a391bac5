title: Going down
fighters: {red: dez-okoro, blue: tavita-moa}
shows:
  - event: scramble
    where: >-
      side == 'blue' and dominant == side and was.red.gas > 1 and now.minute %
      rules.time.minutes
start:
  minute: 2
  position: clinch
  red.gas: 2
  red.pool: 4
  blue.gas: 2
  blue.minutes: 2
choices:
  red: [knees-to-the-body]
  blue: [take-them-down]
dice:
  red: [4, 2]
  blue: [5, 2, 4]
