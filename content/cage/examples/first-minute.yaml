title: Touch gloves
fighters: {red: niran-sombat, blue: gus-mulligan}
shows:
  - event: declared
    where: >-
      was.minute == 0 and side == 'blue' and gameplan == 'stick-and-move'
  - event: will
    where: >-
      was.minute == 0 and rule == 'will' and 'hard' not in high and 'hard' not in low
  - event: moved
    where: >-
      was.minute == 0
choices:
  red: [clinch-it-up]
  blue: [stick-and-move]
dice:
  red: [4, 5]
  blue: [1]
