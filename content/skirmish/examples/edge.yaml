title: Up against the hedge
fighters: {red: tam-foxglove, blue: brother-bullock}
shows:
  - event: moved
    where: seat == 'red' and not enemy and stop == 'edge' and 3 < distance < 8 and heading % 90 and
      roll.total > distance + 1 and (was.red.y - was.blue.y)|abs < 9 and (was.red.x -
      was.blue.x)|abs < 9
start:
  round: 5
  order: [red, blue]
  red.x: 23.0
  red.y: 3.000000000000001
  red.heading: 90.0
  blue.x: 17.913636636275175
  blue.y: 9.935950041442943
  blue.heading: 143.74616226255523
choices:
  red: [move 240 fast]
dice:
  red: [5, 3, 1]
