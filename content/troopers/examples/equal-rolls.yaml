title: Volt for volt
fighters: {red: major-ampere, blue: toastmaster}
shows:
  - event: blows
    where: exchange == 'clash' and rolled == 'equal' and zone == 'mid' and not now.winner
start:
  round: 5
  red.stamina: 2.5
  blue.stamina: 3.0
choices:
  red: [attack mid]
  blue: [attack mid]
dice:
  red: [7]
  blue: [7]
