Ability: A special gift. A fighter has one at most.
Actor: Whoever wins the will roll.
Background: A martial art, which adds to your skills.
Break: The rest between rounds.
Breather: A gameplan that trades the minute for gas.
Cost: What the actor pays before the test.
Counter: The interruption that Great Counters allows.
Damage: What comes off a Damage Pool.
Damage Pool: Power + Heart. At 0, you risk a knockout.
Decision: A win on rounds.
Dominant: On top, on the ground.
Drain: Gas that your rival loses.
Even: A minute that goes to neither fighter.
Gameplan: What you mean to do this minute.
Gas: What pays for gameplans.
Gas Tank: Conditioning + Heart, your most gas.
Gassed: Having begun the minute with no gas.
Go hard: To spend more gas on the will roll.
Hang on: What you do with no gameplan to declare.
Knocked down: Floored, after surviving a knockout test.
Knockout test: Power against Heart, for the fight.
Linked stat: The stat that a skill is tested with.
Minute: One turn, for both fighters.
Natural: The die alone, with nothing added.
Position: Standing, clinch or ground.
Round: "{{ rules.time.minutes|counted('minute') }}, scored together."
Scramble: The roll for dominance after a takedown.
Set up: Ready for a submission next minute.
Skill: One of the {{ schema().pools.skills.fields|length|spelt }} scores that win will rolls.
Stat: Power, Finesse, Conditioning or Heart.
Submission attempt: A gameplan that leads to a submission test.
Submission test: The roll to make your rival tap.
Takedown: A gameplan whose effect is a scramble on the ground.
Test: The actor's roll to succeed.
Will roll: The roll that picks the actor.
