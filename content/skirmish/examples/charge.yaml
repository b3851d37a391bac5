title: Thus far, and no further
fighters: {red: pip-goosegirl, red2: brother-bullock, blue: widow-nettle}
shows:
  - event: moved
    where: seat == 'blue' and stop == 'melee' and enemy and enemy not in met and 3 < distance < 7
      and (was.blue.y - was[enemy].y)|abs < 10 and (was.blue.x - was[enemy].x)|abs < 10 and
      (was.red.x - was.red2.x) ** 2 + (was.red.y - was.red2.y) ** 2 > 5
start:
  round: 3
  order: [blue, red2]
  red2.x: 16.443375672974064
  red2.y: 0.5
  red2.heading: 332.4016778543202
  blue.x: 12.000000000000002
  blue.y: 9.0
choices:
  blue: [advance red2 fast, fight red]
dice:
  red: [4, 1, 1, 5, 1, 4, 6, 6, 4, 2, 1]
  blue: [1, 5, 4, 3, 6, 6, 6, 1]
