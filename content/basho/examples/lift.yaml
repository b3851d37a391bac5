title: Feet off the clay
fighters: {red: mogyumaru, blue: shirasagi}
shows:
  - event: action-lost
    where: rule == 'lift' and side == 'blue' and was.lead == 0 and not was.blue.grip and action ==
      'strike' and not was.red.modifier and not was.blue.modifier and not was.red.pushed and not
      was.blue.pushed
start:
  clashed: true
  round: 6
  red.grip: true
choices:
  red: [lift]
  blue: [strike]
dice:
  red: [5]
  blue: [3]
