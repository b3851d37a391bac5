# The figures of "Notes from the simulator". Every duel is between two standard troopers.

# Always defending, against a rival who plays to win, as a block's higher roll deals more.
shield:
  fighters: &standard [{name: Standard}]
  mirror: true
  players: [always:defend, sensible]
  vary: set.damage.block.higher
  over: [1, 1.5, 2, 2.5, 3]
  matches: 2000
  shows:
    - rows[0].value == rules.damage.block.higher
    - rows[0].lost.count == 0 and rows[1].lost.count == 0
    - rows[-2].won.high > rows[-2].lost.low
    - rows[-1].lost.count > 0 and rows[-1].lost.high > rows[-1].won.low

recharge:
  fighters: *standard
  mirror: true
  players: [always:defend, sensible]
  set: {defend.recharge: 0}
  matches: 1000
  shows: [lost.count == 0]

# What the optional rule does to the other ways of playing. The first row is as designed.
fists:
  fighters: *standard
  mirror: true
  players: [always:attack, sensible]
  vary: set
  over: [{}, {damage.block.higher: 3}]
  matches: 2000
  shows: ["rows[1].lost.high > rows[1].won.low"]

pace:
  fighters: *standard
  mirror: true
  vary: set
  over: [{}, {damage.block.higher: 2}, {damage.block.higher: 3}]
  matches: 2000

battery:
  fighters: *standard
  mirror: true
  vary: set.stamina.usual
  over: &batteries [3, 5, 7, 10, 15]
  matches: 2000
  shows: ["rows[-1].drawn.high > rows[1].drawn.low"]

skill:
  fighters: *standard
  mirror: true
  players: [sensible, random]
  vary: set.stamina.usual
  over: *batteries
  matches: 2000
  shows: ["rows[-1].won.low < rows[1].won.high"]

# The time limit is this edition's ruling, so the question is asked again without it.
no-clock:
  fighters: *standard
  mirror: true
  players: [sensible, random]
  set: {time.rounds: 1000}
  vary: set.stamina.usual
  over: [5, 15]
  matches: 2000
