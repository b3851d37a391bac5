title: Two on one
fighters: {red: old-mossback, blue: pip-goosegirl, blue2: tam-foxglove}
shows:
  - event: fight
    where: seat == 'red' and was.red.y == now.red.y and 2 <= was.red.hits < 8 and (was.red.x -
      was.blue.x) ** 2 + (was.red.y - was.blue.y) ** 2 < 9.1 and (was.red.x - was.blue2.x) ** 2 +
      (was.red.y - was.blue2.y) ** 2 < 9.1 and (was.blue.x - was.blue2.x) ** 2 + (was.blue.y -
      was.blue2.y) ** 2 > 2 and not was.blue.out and not was.blue2.out and now.blue.hits +
      now.blue2.hits > was.blue.hits + was.blue2.hits
start:
  round: 2
  order: [red]
  red.x: 13.027212152335714
  red.y: 9.163272914014277
  red.heading: 9.462322208025626
  red.hits: 7
  blue.x: 12.005782255060902
  blue.y: 11.984031848229174
  blue.heading: 160.09408425480626
  blue.hits: 2
  blue2.x: 13.520409114251784
  blue2.y: 12.122454685510707
  blue2.heading: 189.46232220802563
  blue2.hits: 4
choices:
  red: [fight blue]
dice:
  red: [4, 5, 1, 6, 4, 6, 1, 6, 5]
  blue: [6, 1, 5, 3, 5, 3, 6, 1, 1, 2]
