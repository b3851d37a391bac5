# By the id of the rule that holds them. The book marks those rules with a dagger.

crowd:
  ruling: Crowd Support stops at 0, and a kick-out may lift it above its start.
  why: A cap would punish the weakest most.
time:
  ruling: Round {{ rules.time.rounds }} is the last, and ends in a draw.
  why: Two shy wrestlers could otherwise circle for ever.
arena:
  ruling: Squares have names, and the ring's corner squares are the turnbuckles. Everything works outside the ring.
  why: A brawl shouldn't stop at the ropes.
adjacent:
  ruling: Diagonals are adjacent, and count as one square.
  why: The wrestlers start on a diagonal.
arcs:
  ruling: To face is to have in your front; to turn to is exact.
  why: The rules need both ideas.
momentum:
  ruling: Momentum has no cap.
  why: The design names none.
early-bouts:
  ruling: Check for the end of a bout after a whole action, before any Dirty Tactic, and again after one. It ends the round.
  why: A beaten Heel gets no last poke.
set-up:
  ruling: Red and blue have fixed corners, and red places a manager first.
  why: Somebody has to.
bearing:
  ruling: Off your row and column, everybody lies on a diagonal.
  why: It needs no protractor.
flank:
  ruling: Side and rear count at any distance, if you face your rival and both of you stand.
  why: The design gives the bonus, but not its reach.
tie:
  ruling: The winner of a tie gets {{ rules.initiative.tie_stamina }} SP.
  why: A difference of 0 would be nothing to win.
roll-off:
  ruling: The roll-off's own difference is the SP.
  why: It is an initiative roll like any other.
step:
  ruling: You may turn on the spot, and the ropes cost nothing.
  why: Even the cornered must turn round.
stand:
  ruling: Whoever stands turns to their rival. A prone Attacker can only stand, hype or pass.
  why: The prone have no facing to keep.
pass:
  ruling: You may give up your SP.
  why: No move is forced.
slam:
  ruling: The Defender may land where they stood, and you keep your facing.
  why: Only the Defender is thrown.
bystander:
  ruling: A manager dodges to a free square outside the ring, even the one that the Defender left, and however far.
  why: A corner can be full.
aerial:
  ruling: The design's "next to a turnbuckle" means on its square. An aerial needs no facing.
  why: The post is at that square's corner.
landing:
  ruling: You land on a free square, which may be your own, and turn to the Defender. Landing outside hurts only in a crash.
  why: A hit should not cost you.
crash:
  ruling: Squares are numbered clockwise. On a {{ natural() }} you crash, and your SP pass to the Defender.
  why: Both penalties fit.
pinfall:
  ruling: A pin needs an adjacent rival whom you face, prone or not. Its {{ natural() }} is no reversal.
  why: The kick-out already ends the round.
finisher:
  ruling: A finisher is its move in needs, cost and effects. Its damage adds to the move's. It spends its Momentum even if it misses, and earns as usual.
  why: Otherwise you would try it every time.
knockout:
  ruling: Landings and dodges come first, and the damage for landing outside counts.
  why: It is all one blow.
free-pin:
  ruling: The free pin needs no facing.
  why: A slam can land them behind you.
dirty:
  ruling: The Attacker must be adjacent, with SP left, and not have just hyped. The Heel may be prone or turned away, and earns no Momentum.
  why: It is no move.
managers:
  ruling: Managers stay outside the ring, and take no turn.
  why: The design leaves fighting managers for another day.
hype-man:
  ruling: Hype is an action of the Attacker's, for 0 SP.
  why: Momentum is of no use at any other time.
cheat:
  ruling: The reroll is always taken.
  why: It can't do worse.
strike-manager:
  ruling: Hitting a manager is a {{ label(rules.managers.struck_with)|lower }} in all but Momentum, and needs them above 0. At 0 they count as used, but still fill a square.
  why: The design only allows it.
traits:
  ruling: Every point is spent.
  why: There is nothing to save them for.
hire:
  ruling: A manager spends every point, within a wrestler's limits, and has {{ rules.crowd.per_point }} × CSP. A Face may hire a Cheat.
  why: Bad taste is legal.
next-bout:
  ruling: Momentum goes back to 0, managers stay put, and what was used stays used.
  why: Once a match means once.
