# By the id of the rule that holds them. The book marks those rules with a dagger.

die:
  ruling: The die has {{ rules.die.min }} to {{ rules.die.max }} faces, and is a D{{ rules.die.usual }} by default.
  why: A first game needs an answer.
attack:
  ruling: Pay before damage. Any Stamina is enough to attack on, and the attack happens even if it exhausts you.
  why: A trooper on its last spark deserves a last swing.
defend:
  ruling: Recharge before damage, and never above your maximum.
  why: With no cap, waiting would pay for ever.
roll:
  ruling: On equal rolls, nobody is higher or lower.
  why: Ties need an answer, and this one takes no second roll.
clash:
  ruling: The higher roll in a clash deals {{ rules.damage.clash.higher|number }}.
  why: The design's rule says so, though its summary omits it.
standoff:
  ruling: A standoff gives [one recharge, not two]{.meant}, and has no roll.
  why: The design mentions it twice, but we read both as the same recharge.
exhaustion:
  ruling: Check once, when the round ends. Stamina never shows less than 0.
  why: The blows land together.
both-out:
  ruling: Two exhausted troopers draw.
  why: Neither outlasted the other.
time:
  ruling: The duel is a draw after round {{ rules.time.rounds }}.
  why: Two defenders could otherwise stand there for ever.
custom:
  ruling: >-
    A maximum runs from {{ rules.stamina.min }} to {{ rules.stamina.max }}, and a die from {{ rules.die.min }} to
    {{ rules.die.max }} faces. Each replaces the usual one.
  why: The idea is from the designer's playtest notes. The limits are ours.
