# Every number of Battle at the Basho. The engine, the book, the cards and the sheets all read it here.

die: 6

stats:
  points: 9
  min: 1
  max: 4
  outweighed_ratio: 2         # at least this many times your Bulk outweighs you

# A rolled rikishi starts each stat at `stats.min`, and rolls once for each point that is left.
rolled:
  faces: [strength, height, bulk, technique]  # the stat for a 1, a 2 and so on; reroll the rest

zones: [center, sides, edge]  # from the middle outwards

clash:
  adds: [strength, bulk]
  ratio: 2                    # this many times the other total drives them back

# A new row is a new action. Its effect is shove or, with a grip, carry or throw. In both totals,
# `yours` are the stats of whoever acts, and `theirs` are the opponent's.
actions:
  push:
    effect: shove
    attack: {yours: [strength, height]}
    defence: {theirs: [bulk]}
    invites_sidestep: true
  strike:
    effect: shove
    attack: {yours: [strength, height]}
    defence: {theirs: [height, bulk]}
    on_success: -1            # on the opponent's next roll
    on_failure: 1
  lift:
    effect: carry
    attack: {yours: [strength, height]}
    defence: {theirs: [bulk, technique]}
  flip:
    effect: throw
    attack: {yours: [technique]}
    defence: {theirs: [technique, height]}

# The readings that the option `sidestep` chooses between. The first is the default.
sidestep:
  nimble:
    attack: {yours: [technique], theirs: [height]}
    defence: {yours: [height, bulk]}
  literal:
    attack: {yours: [height, bulk]}
    defence: {theirs: [height], less_yours: [technique]}
    opposed: false            # the opponent rolls no die

grip:
  first: [height, technique]  # who goes first when both have a grip; a die settles the rest
  outweighed: -1              # on a carry or a throw, if you are outweighed

time:
  rounds: 50

tournament:
  entrants: 8                 # rows on the chart
