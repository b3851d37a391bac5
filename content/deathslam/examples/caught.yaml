title: Red-handed
fighters: {red: madame-moth, blue: rey-veneno}
shows:
  - event: match-ended
    where: by == 'disqualification' and was.red.square == now.red.square and was.red.facing ==
      now.red.facing and not was.red.prone
start:
  round: 5
  attacker: red
  stamina: 4
  red.square: c3
  red.crowd: 22
  red.momentum: 8
  red.manager_used: true
  red.manager_square: a1
  blue.square: c4
  blue.prone: true
  blue.crowd: 2
  blue.momentum: 1
  blue.manager_square: e5
choices:
  red: [submission]
  blue: [dirty]
dice:
  red: [2]
  blue: [1]
