title: One blow too many
fighters: {red: brother-bullock, blue: widow-nettle}
shows:
  - event: wound-roll
    where: seat == 'red' and not stands and needs.total < rules.die
start:
  round: 4
  order: [red]
  red.y: 9.0
  red.hits: 14
  blue.y: 12.0
dice:
  red: [2]
