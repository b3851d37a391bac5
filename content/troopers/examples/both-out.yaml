title: Double blackout
fighters: {red: snapjaw, blue: dinah-mo}
shows:
  - event: blows
    where: exchange == 'clash' and rolled == 'higher' and now.winner == 'draw' and now.by ==
      'exhaustion'
  - event: match-ended
start:
  round: 5
  red.stamina: 3.0
  blue.stamina: 2.0
choices:
  red: [attack mid]
  blue: [attack mid]
dice:
  red: [1]
  blue: [8]
