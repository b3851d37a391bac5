title: Across the green
fighters: {red: joan-barleycorn, blue: old-mossback}
shows:
  - event: moved
    where: enemy and pace == 'normal' and not met and 5 <= distance <= 7 and 20 < heading % 90 < 70
      and (was.red.y - was.blue.y)|abs < 11 and (was.red.x - was.blue.x)|abs < 11
start:
  round: 3
  order: [blue]
  red.y: 15.0
  red.heading: 35.21759296819272
  blue.x: 18.0
  blue.y: 23.5
  blue.heading: 0.0
choices:
  blue: [advance red normal]
dice:
  blue: [3, 3]
