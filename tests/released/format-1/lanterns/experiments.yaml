lungs:
  fighters: [ada, bo]
  stats: {puff: 4}
  rival_stats: {wick: 1}
  players: ["always:blow", random]
  both_sides: false
  options: {}
  set: {target: 6}
  matches: 20
  vary: set.flame.base
  over: [1, 2]
  shows: ["row(1).matches == 20"]
twins:
  mirror: true
  matches: 20
