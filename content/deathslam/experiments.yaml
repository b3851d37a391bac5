# The figures of "Notes from the simulator". None names a ready-made, so the roster may change.

# Each ready-made meets a twin, with level traits but for one point.
point:
  mirror: true
  stats: &level {speed: 3, strikes: 3, slams: 3, submissions: 3, aerials: 3, crowd_support: 3}
  rival_stats: *level
  vary: stats
  over:
    - {speed: 4}
    - {crowd_support: 4}
    - {strikes: 4}
    - {submissions: 4}
    - {slams: 4}
    - {aerials: 4}
  matches: 2400
  shows:
    - >-
      rules.initiative.faster < 1
      or rows[0].won.high > rows[1:]|map(attribute="won.low")|max

# The same point of Speed, under the optional rule.
photo-finish:
  mirror: true
  stats: {<<: *level, speed: 4}
  rival_stats: *level
  set: &mend {initiative.faster: 0}
  matches: 2400
  shows: [won.high > lost.low]

# The strongest build that `boutbook playtest` finds, against the roster.
ringer:
  stats:
    alignment: heel
    speed: 5
    strikes: 5
    slams: 2
    submissions: 2
    aerials: 2
    crowd_support: 4
    finisher: {move: strike}
    manager:
      name: Fixer
      archetype: cheat
      speed: 2
      strikes: 2
      slams: 2
      submissions: 2
      aerials: 2
      crowd_support: 3
  vary: set
  over: [{}, *mend]
  matches: 2240
  shows: ["rows[1].won.low < rows[0].won.high"]

# Every ready-made against every other.
card:
  vary: set
  over: [{}, *mend]
  matches: 5600

no-strikes:
  mirror: true
  players: [never:strike, sensible]
  matches: 2400
