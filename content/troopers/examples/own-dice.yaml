title: Little and large
fighters: {red: zipwire, blue: big-boiler}
shows:
  - event: blows
    where: exchange == 'trade' and side == 'red' and roll.total > 12 and was.round == 0
choices:
  red: [attack high]
  blue: [attack low]
dice:
  red: [17]
  blue: [3]
