Attack: The stance that costs Stamina.
Block: An attack and a defence in different zones.
Clash: Two attacks in the same zone.
Counter: An attack and a defence in the same zone.
Custom trooper: One with its own Stamina or dice.
Damage: Stamina lost to your rival.
Defend: The stance that recharges.
Draw: A duel that nobody wins.
Duel’s die: The kind of die that you agreed on.
Exchange: What the two cards make together.
Exhausted: Out of Stamina at the end of a round.
Maximum: The Stamina that you start with.
Recharge: The Stamina that a defence gives back.
Round: One card each, and all that follows.
Stamina: Your one stat.
Stance: Attack or defend.
Standard trooper: One with no custom parts.
Standoff: Two defences.
Trade: Two attacks in different zones.
Zone: Where you aim or guard.
