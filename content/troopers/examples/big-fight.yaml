title: The big fight
fighters: {red: major-ampere, blue: count-brownout}
whole: true
shows:
  - event: blows
    where: exchange == 'trade' and rolled == 'higher'
  - event: blows
    where: exchange == 'counter' and dealt
  - event: standoff
  - event: blows
    where: exchange == 'clash' and now.winner == 'red'
  - event: match-ended
    where: now.round <= 8
choices:
  red: [attack low, attack low, defend low, attack high, defend mid, defend mid, defend low, attack
        high]
  blue: [defend high, attack mid, defend low, defend high, attack low, defend low, attack low,
        attack high]
dice:
  red: [4, 7, 2, 2, 3, 7]
  blue: [3, 6, 3, 10, 12, 11]
