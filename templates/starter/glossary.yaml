# Each of these is marked in a chapter, like [edge]{.term}. The index is made from the same marks.
Contest: Your die and stat against your rival's.
Edge: A bonus of {{ rules.contest.edge }}, for choosing the tactic that beats your rival's.
Explorer: Your piece in the race.
Stat: One of an explorer's scores.
Surge: A bigger move, for winning a contest by a wide margin.
Tactic: The card that you choose in secret each round.
