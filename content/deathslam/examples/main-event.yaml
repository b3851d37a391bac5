title: The main event
fighters: {red: the-deep-one, blue: granite-gran}
whole: true
shows:
  - event: thrown
  - event: hold
  - event: landed
  - event: match-ended
    where: by == 'knockout' and now.round <= 6
choices:
  red: [wait, wait, strike, strike, strike, strike, slam, land c2, submission, strike, finisher,
        land d2]
  blue: [place e3, move c3 south-west, strike, strike, strike]
dice:
  red: [2, 3, 3, 5, 1, 5, 3, 3, 5, 3, 5, 6, 6, 6, 5]
  blue: [6, 3, 3, 3, 3, 1, 1, 3, 5]
