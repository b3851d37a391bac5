# By the id of the rule that holds them. The book marks those rules with a dagger.

out-of-action:
  ruling: A side loses the moment that its last figure is out of action.
  why: The design serves a role-playing game, and never says when a fight is over.
time:
  ruling: Round {{ rules.time.rounds }} is the last, and ends in a draw.
  why: Two shy warbands could walk about for ever.
table:
  ruling: The table is {{ rules.table.size }}″ square, and bases are {{ rules.table.base|number }}″ across. Measure at will, and round nothing.
  why: Inches mean little until the field has a size.
grids:
  ruling: A step on a grid is {{ rules.grid.cell|number }}″, or {{ rules.grid.diagonal|number }}″ across a corner, and is never split.
  why: The design allows grids, but gives no scale.
set-up:
  ruling: A side has up to {{ rules.table.places|length }} figures, with fixed starting places.
  why: With no storyteller to set the scene, both sides need a fair start.
initiative:
  ruling: Every figure in action rolls afresh each round, and adds its Initiative.
  why: The design allows a modifier, but doesn't say how often to roll.
tie:
  ruling: A tie is rolled off among those who share it.
  why: Somebody has to go first.
phase:
  ruling: A phase is the wound roll, then one manoeuvre, then one fight. Figures out of action are nobody's enemy.
  why: The design says only that you move and then fight.
pace:
  ruling: A move is one straight line, on any heading, and may stop short. Pace sets only its length.
  why: What sneaking and running do to skill tests was left for later.
edge:
  ruling: The edge stops a move, without sliding. Friends never block each other.
  why: It keeps everybody on the table, and crowds from jamming.
face:
  ruling: Turning to an enemy takes the place of a move.
  why: A figure in a helmet needs some way to turn round.
reach:
  ruling: Only enemies stop you, at the first point within reach. A path that merely grazes their reach goes on.
  why: Read to the letter, the design would have friends halt each other.
helmet:
  ruling: The arc is centred on the figure's heading. A fight neither heeds a heading nor changes it.
  why: The design limits only movement.
locked:
  ruling: You can't walk out of a melee.
  why: The design has no rule for breaking off.
fight:
  ruling: A fight's hits don't shrink either of its handfuls.
  why: That is the plainest meaning of attacking at once.
pool:
  ruling: A figure always throws at least {{ rules.melee.fewest_dice|counted("die", "dice") }}.
  why: Two battered figures could otherwise never finish.
save:
  ruling: With no hits there are no saves, and spare saves are lost.
  why: A shield should not heal old bruises.
crowd:
  ruling: Whoever is fought hits back, as often as it happens.
  why: The design has both figures attack, and makes no exception for a crowd.
worn:
  ruling: A move can be worn down to nothing, but no lower.
  why: Nobody limps backwards.
wound-roll:
  ruling: A wound roll needs hits − Toughness{{ rules.harm.first_wound_roll|plus }}, and is rolled even when the end is certain.
  why: The design's rule is a pip harsher than its example. We follow the example.
numbers:
  ruling: Each number has a range, and there is no budget of points.
  why: The design names the numbers, and leaves their size to the storyteller.
weapon:
  ruling: There are {{ rules.weapons|length }} kinds of weapon, and not all allow a shield. Weapon skill adds {{ rules.stats.weapon_skill.max|counted("die", "dice") }} at most.
  why: The design calls for these modifiers without listing them.
going:
  ruling: One modifier, for the ground, serves everybody. It never takes a die below [0]{.meant}.
  why: The design gives its range, but not its cause.
side-initiative:
  ruling: Sides roll again on a tie, and their figures act in number order.
  why: It keeps the quick way quick.
stat-movement:
  ruling: Nobody loses a half inch, or escapes the going.
  why: A ruler has no need of rounding, and mud is still mud.
