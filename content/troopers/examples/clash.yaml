title: Head to head
fighters: {red: major-ampere, blue: dinah-mo}
shows:
  - event: blows
    where: exchange == 'clash' and rolled == 'higher' and side == 'blue' and zone == 'high' and not
      now.winner
start:
  round: 1
choices:
  red: [attack high]
  blue: [attack high]
dice:
  red: [6]
  blue: [7]
