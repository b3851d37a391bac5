# Every number of Deathslam. The engine, the book, the cards and the sheets all read it here.

die: 6
fumble: 1               # a natural roll this low is a reversal, a failed pin or a disqualification

traits:
  points: 20
  manager_points: 13
  min: 2
  max: 5

crowd:
  per_point: 5          # starting Crowd Support for each point of the trait
  face_bonus: 5

arena:
  ring: 3               # squares along a side of the ring
  ringside: 1           # squares of floor all round it

initiative:
  side: 1
  rear: 2
  prone: 2
  faster: 1
  much_faster: 2        # in place of `faster`...
  much_faster_ratio: 2  # ...with this many times the rival's Speed
  tie_stamina: 1

costs:
  step: 1
  stand: 1

# A new row is a new move. Its effect, if it has one, is throw, hold or dive.
moves:
  strike:     {cost: 1, to_hit: 2, trait: strikes, damage: 0}
  slam:       {cost: 2, to_hit: 4, trait: slams, damage: 3, effect: throw}
  submission: {cost: 2, to_hit: 3, trait: submissions, damage: 1, effect: hold}
  aerial:     {cost: 2, to_hit: 4, to_hit_prone: 3, trait: aerials, damage: 3, effect: dive}

throw:
  outside: 1            # more damage for landing outside the ring
  bystander: 1          # damage to a manager who is landed on

dive:
  range: 2
  crash_die: 3
  outside: 1            # more damage for crashing outside the ring

pin:
  cost: 1
  below: 5              # the Defender needs less Crowd Support than this
  recovery: 5

momentum:
  per_hit: 1

finisher:
  momentum: 5
  damage: 3
  pin_bonus: 2

dirty:
  move: strike          # a Dirty Tactic rolls and deals damage as this move does

managers:
  hype: 1
  medic: 3
  struck_with: strike

bouts:
  most: 5
  bonus: 5              # more Crowd Support for each bout won

time:
  rounds: 100
