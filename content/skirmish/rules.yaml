# Every number of Folk Skirmish. The engine, the book, the cards and the sheets all read it here.
# Lengths are in inches.

die: 6

stats:
  combat: {min: 1, max: 10}
  toughness: {min: 1, max: 12}
  weapon_skill: {min: 0, max: 2}
  movement: {min: 2, max: 8}
  initiative: {min: -2, max: 2}

table:
  size: 24
  base: 1
  start_line: 3                     # from a side's own edge to the centres of its bases
  places: [12, 15, 9, 18, 6, 21]    # from the west edge, for the first figure to the last

# For players who count cells. The engine always measures.
grid:
  cell: 1
  diagonal: 1.5

initiative:
  dice: 2

# A new row is a new pace. `by_stat` serves the option `movement: stat`, and its `share` is of Movement.
paces:
  sneaky: {rolled: {dice: 1, faces: 6}, by_stat: {share: 0.5, dice: 1, faces: 3}}
  normal: {rolled: {dice: 2, faces: 6}, by_stat: {share: 1, dice: 1, faces: 6}}
  fast:   {rolled: {dice: 3, faces: 6}, by_stat: {share: 1, dice: 2, faces: 6}}

going: {min: -2, max: 2, default: 0}    # added to each die of a move

helmet:
  arc: 60               # degrees
  bare_head: 1          # more attack dice against a figure without one

melee:
  reach: 2              # from base to base
  fewest_dice: 1

# A new row in any of the next three tables is a new choice for a figure.
weapons:
  unarmed: {dice: -2, shield: true}
  light:   {dice: -1, shield: true}
  hand:    {dice: 0, shield: true}
  great:   {dice: 1, shield: false}

skills:                 # what an attacker needs to hit a figure of this skill
  untrained: {hit_on: 3}
  trained:   {hit_on: 4}
  expert:    {hit_on: 5}
  master:    {hit_on: 6}

armours:
  none:  {save_on: 6}
  light: {save_on: 5}
  heavy: {save_on: 4}

shield:
  dice: 1               # more save dice

harm:
  every: 2              # this many hits cost...
  dice: 1               # ...this many attack dice,
  inches: 1             # and this much of a move
  first_wound_roll: 1   # what a figure needs when its hits equal its Toughness; each hit more adds 1

measuring:
  heading_step: 30      # scripts and computer players steer by multiples of this
  spare_inches: 0.001   # how near is near enough
  spare_degrees: 0.001

time:
  rounds: 50
