title: No room for more
fighters: {red: dinah-mo, blue: major-ampere}
shows:
  - event: blows
    where: exchange == 'block' and dealt and side == 'red' and zone == 'low' and was.blue.stamina ==
      rules.stamina.usual and not now.winner
start:
  round: 4
choices:
  red: [attack low]
  blue: [defend high]
dice:
  red: [6]
  blue: [3]
