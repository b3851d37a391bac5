title: Round the shield
fighters: {red: toastmaster, blue: auntie-lumen}
shows:
  - event: blows
    where: exchange == 'block' and dealt and side == 'blue' and zone == 'high' and was.red.stamina <
      4 and not now.winner
start:
  round: 5
  red.stamina: 1.5
choices:
  red: [defend mid]
  blue: [attack high]
dice:
  red: [2]
  blue: [7]
