title: Scythe and mace
fighters: {red: joan-barleycorn, blue: sergeant-kettle}
shows:
  - event: attack
    where: seat == 'red' and roll.total > 2 and was.red.hits < 2 and was.blue.hits < 2 and was.red.y
      == now.red.y and was.blue.y == now.blue.y and now.red.hits > was.red.hits and now.blue.hits >
      was.blue.hits and now.blue.hits < 3
start:
  round: 2
  order: [red, blue]
  red.y: 4.0
  red.hits: 1
  blue.x: 12.000000000000002
  blue.y: 7.0
  blue.hits: 1
choices:
  red: [fight blue]
dice:
  red: [3, 2, 2, 6, 2, 5, 5, 5]
  blue: [1, 1, 4, 3, 1, 4, 4, 3, 1]
