title: Where did he go?
fighters: {red: sergeant-kettle, blue: tam-foxglove}
shows:
  - event: faced
    where: seat == 'red' and 40 < (heading - was.red.heading) % 360 < 320 and not 100 < (heading -
      was.red.heading) % 360 < 260 and (was.red.y - was.blue.y)|abs < 8 and (was.red.x -
      was.blue.x)|abs < 8 and (was.red.heading < 45 or was.red.heading > 315) and was.blue.y >
      was.red.y + 2
start:
  round: 2
  order: [red]
  red.x: 8.999999999999996
  red.y: 8.19615242270663
  red.heading: 330.0
  blue.x: 9.946863119817749
  blue.y: 12.237316110275602
  blue.heading: 193.18678543201358
choices:
  red: [face blue]
