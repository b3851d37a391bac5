title: Opening titles
fighters: {red: major-ampere, blue: dinah-mo}
shows:
  - event: blows
    where: exchange == 'block' and side == 'red' and zone == 'mid' and rolled == 'lower' and
      was.round == 0
choices:
  red: [attack mid]
  blue: [defend high]
dice:
  red: [3]
  blue: [7]
