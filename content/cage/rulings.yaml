# By the id of the rule that holds them. The book marks those rules with a dagger.

dice:
  ruling: Every roll is one D{{ rules.die }}.
  why: The design names its tests and not their dice. We took the title's hint.
tracks:
  ruling: Gas and the Damage Pool run from 0 to where they started.
  why: A tank can't be overfilled, or owe.
goal:
  ruling: Only a knockout test or a submission test stops a fight.
  why: There is always a puncher's chance.
declare:
  ruling: Declare in secret, together, and only what you have the gas for. A cost in damage needs nothing.
  why: Whoever spoke second would have the edge.
hard:
  ruling: Going hard is paid for at once.
  why: It buys a better will roll, win or lose.
will:
  ruling: Will is a die plus your own gameplan's skill.
  why: Fighters should get their way at what they are good at.
tie:
  ruling: More gas breaks a tie. If that is level, nobody acts.
  why: It favours the fresher, and needs no reroll.
test:
  ruling: Only the actor pays, before the test. It is a die plus the higher linked stat, for {{ rules.test.needs }}+, and a {{ natural(rules.test.fumble) }} fails.
  why: It gives stats a job, and nothing is certain.
damage:
  ruling: Damage and drain come first, then a knockout test, then the effect.
  why: A knockdown may change where you end up.
gassed:
  ruling: Starting a minute on 0 gas gives {{ rules.modifiers.gassed|signed }} to all its rolls but the D{{ rules.breather_die }}.
  why: An empty tank should hurt, without ending the fight.
breather:
  ruling: >-
    {% set paid = rules.gameplans.values()|map(attribute="take-a-breather")|select|selectattr("cost")|list %}
    {{- "A breather's" if paid else "A breather is free, and its" }} skill depends on the position.
  why: The fighter who needs one has nothing to pay with.
gameplans:
  ruling: >-
    {% set drain = rules.gameplans.standing["look-for-the-counter"].drain %}
    {{- label("look-for-the-counter") }} {{ "gives your rival gas" if drain < 0 else "gives your rival no gas" }}.
  why: It may be a slip, but it is what the designer wrote.
takedown:
  ruling: Each adds a die in the scramble, and a tie leaves neither dominant.
  why: Nobody has earned the top.
dominant:
  ruling: The bonus to gameplans is for the will roll and the test. Leaving the ground ends it.
  why: Those are a gameplan's two rolls.
hang-on:
  ruling: With nothing to declare, roll for will with no skill, to no effect. You can't go hard.
  why: You can still spoil.
knockout:
  ruling: Both roll, and a tie is no finish. Any damage dealt that leaves the Pool at 0 brings the test, but not a cost's or a submission attempt's.
  why: A hurt fighter stays in danger, but only from blows.
knockdown:
  ruling: A knockdown is a success, and replaces the gameplan's effect.
  why: You can't clinch somebody who has fallen over.
submission:
  ruling: Both roll, and a tie is no finish.
  why: A finish should be won outright.
escape:
  ruling: An escape changes no position, and the attempt is still a success.
  why: Judges reward a near thing.
set-up:
  ruling: A set-up helps any will roll, and your attack in a submission test. It lapses with the round.
  why: The threat alone distracts, but no grip survives the break.
score:
  ruling: With no success, the minute is even.
  why: Watching somebody miss isn't winning.
stalling:
  ruling: Declaring a breather gives the minute away, whatever else happens. Two make it even.
  why: The judges can see who is backing off.
round:
  ruling: More minutes win a round, and level minutes win it for neither.
  why: The minutes need adding up somehow.
break:
  ruling: Rounds start standing. The break restores Conditioning in gas, and no damage.
  why: Breath comes back faster than bruises fade.
decision:
  ruling: More rounds win, and level rounds draw.
  why: So it goes in the sport.
crazy-strong:
  ruling: Rolls about takedowns are the will roll (once), your own test, and the scramble.
  why: Strength stops a takedown as well as it lands one.
submission-artist:
  ruling: The bonus is for an attempt's will roll, its test and its attack.
  why: All three are part of the attempt.
flying-submission:
  ruling: Standing, you use {{ label(rules.submission_artist.gameplan) }}. A failed test or an escape fails it, though damage and drain stand.
  why: Either way, you have jumped and not won.
great-counters:
  ruling: Choose after their test, on either of their dice. A counter has a test, no will roll and no counter. Its knockdown fails their gameplan, with no further penalty. Waiting changes nothing.
  why: An interruption needs one fixed moment.
stats:
  ruling: Spend every point, and pay the minimum from them.
  why: There is nothing to save them for.
skills:
  ruling: The same goes for skills. Backgrounds come afterwards.
  why: A background is a gift, and no discount.
backgrounds:
  ruling: Take exactly {{ schema().fields.backgrounds.max }}.
  why: It keeps fighters level.
ability:
  ruling: Take one at most.
  why: They are free, so everybody would take the lot.
