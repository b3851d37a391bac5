title: Not today
fighters: {red: oksana-moroz, blue: ines-agulha}
shows:
  - event: will
    where: >-
      'crazy-strong' in high and 'striking' in high and 'hard' not in high and high.total <=
      low.total + 1 and now.position == 'standing' and was.position == 'standing' and
      now.blue.pool < was.blue.pool and now.minute % rules.time.minutes
start:
  minute: 1
choices:
  red: [stick-and-move]
  blue: [take-them-down]
dice:
  red: [6, 5]
  blue: [4]
