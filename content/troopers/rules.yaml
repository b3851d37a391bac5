# Every number of Troopers. The engine, the book, the cards and the sheets all read it here.

stamina:
  usual: 5
  min: 1                # a custom trooper's maximum runs from this...
  max: 20               # ...to this
  step: 0.5

die:
  usual: 8
  min: 2
  max: 100

# From the head down. A new zone gives each player two more cards.
zones: [high, mid, low]

attack:
  cost: 1

defend:
  recharge: 1

# What a trooper deals, by how its roll compares with its rival's.
damage:
  clash:   {higher: 2, equal: 1, lower: 1}    # two attacks, same zone: both deal it
  trade:   {higher: 1, equal: 1, lower: 0.5}  # two attacks, different zones: both deal it
  counter: {higher: 1, equal: 0, lower: 0}    # attack and defence, same zone: the defender deals it
  block:   {higher: 1, equal: 0, lower: 0}    # attack and defence, different zones: the attacker does

time:
  rounds: 30

# Play doesn't read these. They are the dice that the tables of odds are worked out for.
common_dice: [4, 6, 8, 10, 12, 20]
