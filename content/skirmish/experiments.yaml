# The figures of "Notes from the simulator". The page makes its labels from these rows.

# The larger side comes first.
numbers:
  vary: fighters
  over:
    - [[&plain {name: Plain, combat: 5, toughness: 5}, *plain], [*plain]]
    - [[*plain, *plain, *plain, *plain], [*plain, *plain, *plain]]
    - [[*plain, *plain, *plain, *plain, *plain, *plain], [*plain, *plain, *plain, *plain, *plain]]
    - [[*plain, *plain], [&master {<<: *plain, skill: master}]]
    - [[*plain, *plain, *plain], [*master]]
  matches: 600
  shows:
    - rows[0].won.high > 0.75 and rows[1].won.high > 0.75 and rows[2].won.high > 0.75
    - rows[4].won.high > rows[3].won.low

# A plain figure with one gift, against its twin with none.
gifts:
  fighters: [*plain]
  mirror: true
  vary: stats
  over:
    - {initiative: 2}
    - {shield: true}
    - {toughness: 6}
    - {combat: 6}
    - {helmet: true}
    - {armour: light}
    - {skill: expert}
    - {armour: heavy}
    - {skill: master}
  matches: 2000
  shows:
    - rows[0].won.low < 0.55 and rows[0].lost.low < 0.55
    - rows[-1].won.high > rows[3].won.low

# Each gift against the Combat that comes nearest to matching it.
swaps:
  vary: fighters
  over:
    - [{<<: *plain, name: Toughness, toughness: 7}, &one-die {<<: *plain, combat: 6}]
    - [{<<: *plain, name: Helmet, helmet: true}, *one-die]
    - [{<<: *plain, name: Light armour, armour: light}, *one-die]
    - [{<<: *plain, name: Expert, skill: expert}, {<<: *plain, combat: 7}]
    - [{<<: *plain, name: Heavy armour, armour: heavy}, {<<: *plain, combat: 8}]
  matches: 2000
  shows:
    - rows|map(attribute="won.low")|max < 0.65 and rows|map(attribute="lost.low")|max < 0.65

# The Village against the Wildwood: both patient, then each rushing in turn, then both rushing.
warbands:
  fighters:
    - [sergeant-kettle, joan-barleycorn, pip-goosegirl, brother-bullock]
    - [dame-ysolt, tam-foxglove, widow-nettle, old-mossback]
  vary: players
  over: [[sensible], [always:advance, sensible], [sensible, always:advance], [always:advance]]
  matches: 1000
  shows:
    - rows[1].won.low < rows[0].won.high and rows[2].lost.low < rows[0].lost.high
    - rows[0].wins.red.low < 0.55 and rows[0].wins.blue.low < 0.55
