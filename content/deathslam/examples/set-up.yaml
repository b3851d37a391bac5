title: Seconds out
fighters: {red: rey-veneno, blue: madame-moth}
shows:
  - event: manager-placed
    where: side == 'blue'
choices:
  red: [place b1]
  blue: [place e3]
