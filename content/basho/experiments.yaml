# The figures of "Notes from the simulator". Every experiment goes through all the roster's pairings.

readings:
  vary: options.sidestep
  over: [nimble, literal]
  matches: 4480
  shows:
    - rows[1].by("throw").high > rows[0].by("throw").low

habits:
  vary: players
  over:
    - [always:push, sensible]
    - [always:strike, sensible]
    - [always:grab, sensible]
    - [random, sensible]
  matches: 1120
  shows:
    - rows[0].lost.high > rows[0].won.low
    - rows[1].lost.high > rows[1].won.low
    - rows[2].lost.high > rows[2].won.low

literal-charge:
  players: [always:push, sensible]
  options: {sidestep: literal}
  matches: 1120
  shows: [won.low < 0.1]

# One player uses every grip to carry, and the other to throw. The first row is as designed.
grips:
  players: [always:lift, always:flip]
  vary: set
  over: [{}, &mend {actions.lift.defence.theirs: [bulk]}]
  matches: 2240
  shows:
    - rows[0].lost.high > rows[0].won.low
    - rows[1].won.high > rows[0].won.low

# What the optional rule does to ordinary bouts, to set beside the first row of `readings`.
mended:
  set: *mend
  matches: 4480

home-made:
  vary: stats
  over: [{strength: 3, height: 2, bulk: 3, technique: 1}]
  matches: 2240
  shows: ["rows[0].won.high > rows[0].lost.low"]
