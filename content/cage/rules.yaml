# Every number of D6 Sided Cage. The engine, the book, the cards and the sheets all read it here.

die: 6
breather_die: 3         # gas regained by a breather

time:
  rounds: 3
  minutes: 5            # in a round

creation:
  backgrounds: 2
  stats: {points: 12, min: 1, max: 10}
  skills: {points: 8, min: 1, max: 10}

# A skill is tested with the highest of its linked stats.
skills:
  striking:    {group: stand-up, stats: [power, finesse]}
  counters:    {group: stand-up, stats: [finesse]}
  clinch:      {group: transition, stats: [power]}
  takedowns:   {group: transition, stats: [power, finesse]}
  submissions: {group: ground, stats: [power, finesse]}
  scrambling:  {group: ground, stats: [finesse]}

# A new row is a new background.
backgrounds:
  boxing:              {striking: 2, counters: 1}
  brazilian-jiu-jitsu: {submissions: 2, takedowns: 1}
  judo:                {takedowns: 2, submissions: 1}
  karate:              {counters: 2, striking: 1}
  kick-boxing:         {striking: 2, clinch: 1}
  muay-thai:           {clinch: 2, striking: 1}
  sambo:               {striking: 1, takedowns: 1, submissions: 1}
  wrestling:           {takedowns: 2, scrambling: 1}

test:
  needs: 6
  fumble: 1             # a natural roll this low always fails

hard:
  cost: 1
  will: 1

modifiers:
  gassed: -1
  dominant: 1
  set_up: 1

# A new row is a new gameplan. Damage and drain are the rival's loss, and cost is your own gas.
# Its effect, if it has one, is takedown, clinch, stand, dominate, set-up, submission or breather.
gameplans:
  standing:
    stick-and-move:        {skill: striking, damage: 1, drain: 1, cost: 1}
    swing-for-the-fences:  {skill: striking, damage: 3, drain: 1, cost: 3}
    work-the-legs:         {skill: striking, damage: 2, drain: 2, cost: 3}
    take-them-down:        {skill: takedowns, damage: 1, drain: 1, cost: 3, effect: takedown}
    clinch-it-up:          {skill: clinch, damage: 1, drain: 1, cost: 2, effect: clinch}
    look-for-the-counter:  {skill: counters, damage: 2, drain: -2, cost: 1, cost_in_damage: 1}
    take-a-breather:       {skill: counters, damage: 0, drain: 0, cost: 0, effect: breather}
  clinch:
    keep-the-pressure-up:  {skill: clinch, damage: 0, drain: 3, cost: 2}
    dirty-boxing:          {skill: striking, damage: 2, drain: 1, cost: 2}
    knees-to-the-body:     {skill: striking, damage: 1, drain: 2, cost: 2}
    take-them-down:        {skill: takedowns, damage: 1, drain: 1, cost: 2, effect: takedown}
    break-free:            {skill: clinch, damage: 1, drain: 1, cost: 2, effect: stand}
    work-the-submission:   {skill: submissions, damage: 1, drain: 2, cost: 4, effect: submission}
    take-a-breather:       {skill: clinch, damage: 0, drain: 0, cost: 0, effect: breather}
  ground:
    improve-your-position: {skill: scrambling, damage: 0, drain: 1, cost: 2, effect: dominate}
    lay-and-pray:          {skill: scrambling, damage: 0, drain: 2, cost: 2}
    ground-and-pound:      {skill: striking, damage: 3, drain: 1, cost: 3, dominant_damage: 1}
    set-up-the-submission: {skill: submissions, damage: 0, drain: 1, cost: 2, effect: set-up}
    go-for-the-submission: {skill: submissions, damage: 1, drain: 2, cost: 4, effect: submission}
    get-to-the-feet:       {skill: scrambling, damage: 0, drain: 0, cost: 1, effect: stand, dominant_only: true}
    take-a-breather:       {skill: scrambling, damage: 0, drain: 0, cost: 0, effect: breather, dominant_only: true}

crazy_strong:
  finish: 1             # as the attacker in knockout and submission tests
  takedown: 1

great_counters:
  opening: 1            # a natural roll this low may be countered...
  gameplan: swing-for-the-fences    # ...with this standing gameplan

submission_artist:
  bonus: 1
  gameplan: go-for-the-submission   # this ground gameplan may be declared standing
