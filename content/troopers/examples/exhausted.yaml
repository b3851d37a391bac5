title: One swing too many
fighters: {red: major-ampere, blue: count-brownout}
shows:
  - event: blows
    where: exchange == 'trade' and side == 'red' and now.winner == 'red'
  - event: match-ended
start:
  round: 6
  red.stamina: 3.0
  blue.stamina: 1.5
choices:
  red: [attack high]
  blue: [attack mid]
dice:
  red: [6]
  blue: [1]
