Advance: To move straight at an enemy.
Armour: It sets the number that saves.
Attack dice: The handful thrown in a fight.
Combat: The number of attack dice that a figure starts from.
Enemy: The other side's figure, if in action.
Fight: One exchange of attacks and saves between two figures.
Figure: One fighter, on a round base.
Going: What the ground adds to each die of a move, or takes from it.
Heading: The way that a figure points.
Helmet: It guards the head, but narrows the view.
Hit: An attack die that succeeds.
In melee: Within reach of an enemy.
Initiative: The roll for the order of a round, and a figure's bonus to it.
Manoeuvre: An advance, a move, a turn to face an enemy, or a hold.
Movement: A number used only with steady strides.
Out of action: Off the table for good, after a failed wound roll.
Pace: How fast a figure goes, and so how many dice it rolls to move.
Phase: One figure's part of a round.
Reach: The gap between enemy bases at which fighting starts.
Round: One initiative, and a phase for every figure.
Save: A die that cancels a hit.
Shield: It adds to the save dice.
Skill: How hard a figure is to hit.
Toughness: The number of hits at which a figure is wounded.
Warband: All the figures of one side.
Weapon skill: Extra attack dice, for practice.
Worn: Short of attack dice and inches, because of hits taken.
Wound roll: The die that a wounded figure rolls to stay in action.
Wounded: With hits equal to Toughness, or more.
