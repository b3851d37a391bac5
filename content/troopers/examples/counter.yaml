title: Saw it coming
fighters: {red: dinah-mo, blue: major-ampere}
shows:
  - event: blows
    where: exchange == 'counter' and dealt and side == 'red' and zone == 'high' and was.red.stamina
      < 4 and not now.winner
start:
  round: 3
  red.stamina: 2.0
  blue.stamina: 4.5
choices:
  red: [defend high]
  blue: [attack high]
dice:
  red: [4]
  blue: [2]
