title: The main event
fighters: {red: juno-pike, blue: tavita-moa}
whole: true
shows:
  - event: hurt
    where: >-
      side == 'blue' and was.position == 'standing' and now.minute <= 2
  - event: moved
    where: >-
      position == 'clinch' and now.minute <= 4
  - event: scramble
    where: >-
      now.minute <= 5
  - event: round-scored
    where: >-
      side
  - event: match-ended
    where: >-
      winner == 'blue' and 7 <= now.minute <= 8
choices:
  red: [stick-and-move, stick-and-move, knees-to-the-body, take-a-breather, hang-on, stick-and-move,
        stick-and-move]
  blue: [clinch-it-up, clinch-it-up, keep-the-pressure-up, take-them-down, hang-on,
        swing-for-the-fences, swing-for-the-fences hard]
dice:
  red: [6, 6, 2, 5, 1, 1, 5, 3, 6, 1, 2, 3]
  blue: [5, 2, 4, 4, 3, 4, 1, 4, 4, 4, 6, 2]
