title: The final day
fighters: {red: okujira, blue: kotsubame}
whole: true
shows:
  - event: driven-back
    where: side == 'blue'
  - event: sidestepped
    where: side == 'blue'
  - event: grabbed
    where: success
  - event: match-ended
    where: by == 'throw' and now.round <= 5
choices:
  red: [push, strike, grab, lift]
  blue: [grab, sidestep, grab, flip]
dice:
  red: [2, 4, 6, 1]
  blue: [3, 3, 6, 6]
