title: After the rains
fighters: {red: brother-bullock, blue: widow-nettle}
options: {going: -2}
shows:
  - event: moved
    where: pace == 'fast' and not met and not stop and roll.terms[0].value == 1 and
      roll.terms[1].value > 2
start:
  round: 1
  order: [blue]
  red.y: 8.0
choices:
  blue: [advance red fast]
dice:
  blue: [1, 6, 6]
