# By the id of the rule that holds them. The book marks those rules with a dagger.

force-out:
  ruling: No action makes you step out.
  why: The design makes stepping out a loss, but gives no way to do it.
time:
  ruling: Round {{ rules.time.rounds }} is the last, and ends in a draw.
  why: Two immovable {{ word("setting.several") }} could otherwise lean until morning.
drive:
  ruling: The pair move along one line, even when the one behind drives.
  why: The design allows only neighbouring zones, and doesn't say how ground is won back.
choose:
  ruling: Actions are chosen in secret, and again if one is not allowed.
  why: The design has both act at about the same time, so neither should see the other's choice.
contest:
  ruling: Each side adds a die, and a tie fails.
  why: The design gives the stats to compare, and every contest needs one method.
order:
  ruling: Actions resolve in a fixed order, which stops at a win.
  why: Actions that are shown together must still be settled one by one.
together:
  ruling: Each rolls to act, and then to resist. Two successes move nobody.
  why: Neither side should gain by its colour.
modifier:
  ruling: A modifier waits for your first contest die of a later round.
  why: Within one round, "the next roll" would depend on who picked up a die first.
sidestep:
  ruling: It is enough that your rival chose {{ label("push") }}.
  why: The design asks only that they tried.
footwork:
  ruling: >-
    You exchange zones, gain a zone or give one up, as you are behind, level or ahead. A lone success
    ends the round, and two do nothing.
  why: The design moves your rival into your zone, which means something different in each position.
nimble:
  ruling: By default the terms of the designer's formula change sides, and both roll.
  why: The move is meant for the {{ word("setting.nimble") }}, but as written it favours the {{ word("setting.mighty") }}, and hardly ever fails.
literal:
  ruling: The formula as written is an option. Your rival rolls nothing, and your die is a contest die.
  why: You should be able to play the designer's own words.
grab:
  ruling: You resist as usual, and fail only if their {{ action_names(true) }} succeeds.
  why: The design lets them keep you off, but doesn't say how.
grip:
  ruling: A failed {{ action_names(false) }} loses the grip.
  why: Otherwise one grip would buy endless tries at a throw.
outweighed:
  ruling: Anything from {{ rules.stats.outweighed_ratio }} × your {{ label("bulk") }} counts, against every {{ action_names(false, "and") }}.
  why: The design puts the penalty on the {{ label("grab") }}, which has no roll.
two-grips:
  ruling: At equal {{ label(rules.grip.first[0]) }}, {{ stat_names(rules.grip.first[1:], ", then ") }} decides, and then a plain die.
  why: The design leaves that tie open.
lift:
  ruling: Whoever is aloft loses any grip, and any action still to come.
  why: Nobody can wrestle without the ground.
escape:
  ruling: The same contest is repeated each round, until it fails.
  why: The design asks for a roll to get free, and doesn't name one.
assign:
  ruling: Every point is spent.
  why: The design gives nothing to save them for.
roll:
  ruling: Each die adds a point to one stat.
  why: The design allows rolling without a method. This one always makes a legal {{ schema().label }}.
tournament:
  ruling: The tournament is ours.
  why: The design names {{ word("flavour.tournament_named") }}, but gives rules only for a bout.
