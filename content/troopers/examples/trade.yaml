title: Crossed wires
fighters: {red: auntie-lumen, blue: major-ampere}
shows:
  - event: blows
    where: exchange == 'trade' and rolled == 'higher' and zone == 'low' and not now.winner
start:
  round: 9
  red.stamina: 4.0
choices:
  red: [attack high]
  blue: [attack low]
dice:
  red: [5]
  blue: [8]
