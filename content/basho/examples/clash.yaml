title: The first charge
fighters: {red: okujira, blue: kotsubame}
shows:
  - event: clash
    where: won
dice:
  red: [6]
  blue: [3]
