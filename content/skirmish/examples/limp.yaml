title: The long way home
fighters: {red: brother-bullock, blue: tam-foxglove, blue2: dame-ysolt}
shows:
  - event: moved
    where: seat == 'red' and 4 <= was.red.hits < 11 and not stop and not met and distance > 2
start:
  round: 3
  order: [red]
  red.y: 8.46001208207299
  red.hits: 7
  blue2.x: 13.356010126946428
  blue2.y: 11.136060761678563
  blue2.heading: 189.46232220802563
  blue2.hits: 7
  blue2.out: true
choices:
  red: [advance blue fast]
dice:
  red: [6, 3, 2]
