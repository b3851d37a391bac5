title: Here is your receipt
fighters: {red: marisol-quill, blue: niran-sombat}
shows:
  - event: will
    where: >-
      'striking' in low and 'clinch' in high and now.red.gas + 3 <= was.red.gas and now.position
      == 'standing'
  - event: minute-scored
    where: >-
      merit == 'counter' and now.position == 'standing' and was.blue.gas > 1 and now.minute %
      rules.time.minutes
choices:
  red: [work-the-legs, counter]
  blue: [clinch-it-up]
dice:
  red: [1, 5]
  blue: [1, 1]
