"""Wrestling moves and finishers. A row of the move table picks its effect from those here."""

from collections.abc import Sequence

from boutbook_engine import Sum, Table, remembered

from .arena import Square
from .attacks import Harm, damage_of, hurt, reverse, roll_to_hit
from .events import Crashed, Hold, Landed, MomentumEarned, MomentumSpent, Outcome, Thrown
from .managers import flatten_bystander
from .pins import offer_free_pin
from .rules import Choice, Effect, Rules
from .state import Match, Wrestler


def can_dive(match: Match, origin: Square, target: Square) -> bool:
    arena = match.arena
    has_height = origin in arena.turnbuckles or (origin in arena.ring and target not in arena.ring)
    return has_height and arena.distance(origin, target) <= match.rules.dive.range


def possible_moves(match: Match, attacker: Wrestler) -> Sequence[str]:
    target = match.rival(attacker).square
    in_reach, in_range = match.can_reach(attacker, target), can_dive(match, attacker.square, target)
    return _possible_moves(match.rules, in_reach, in_range, match.stamina)


@remembered
def _possible_moves(rules: Rules, in_reach: bool, in_range: bool, stamina: int) -> Sequence[str]:
    return [
        name
        for name, move in rules.moves.items()
        if (in_range if move.effect is Effect.DIVE else in_reach) and stamina >= move.cost
    ]


def can_finish(match: Match, attacker: Wrestler) -> bool:
    has_momentum = attacker.momentum >= match.rules.finisher.momentum
    return has_momentum and attacker.profile.finisher.move in possible_moves(match, attacker)


def make_move(match: Match, table: Table, attacker: Wrestler, name: str) -> None:
    outcome = roll_to_hit(match, table, attacker, name)
    if outcome is not Outcome.HIT:
        _miss(match, table, attacker, name, outcome)
        return
    _connect(match, table, attacker, name, bonus=0)
    _earn_momentum(match, table, attacker)
    if match.rules.moves[name].effect is Effect.HOLD and match.in_last_bout:
        _roll_for_tap_out(match, table, attacker)


def make_finisher(match: Match, table: Table, attacker: Wrestler) -> None:
    rules, name = match.rules.finisher, attacker.profile.finisher.move
    attacker.momentum -= rules.momentum
    if table.listening:
        table.note(
            MomentumSpent(side=attacker.side, spent=rules.momentum, momentum=attacker.momentum)
        )
    outcome = roll_to_hit(match, table, attacker, name, finisher=True)
    if outcome is not Outcome.HIT:
        _miss(match, table, attacker, name, outcome)
        return
    below_zero = _connect(match, table, attacker, name, bonus=rules.damage)
    if below_zero and match.in_last_bout:
        match.finish(table, attacker.side, "knockout")
        return
    _earn_momentum(match, table, attacker)
    if match.in_last_bout:
        offer_free_pin(match, table, attacker)


def _connect(match: Match, table: Table, attacker: Wrestler, name: str, *, bonus: int) -> bool:
    """Resolve a hit, and say whether it would have taken the Defender below 0."""
    defender, effect = match.rival(attacker), match.rules.moves[name].effect
    damage = [*damage_of(match, attacker, name), ("finisher", bonus)]
    if effect is Effect.THROW:
        _throw(match, table, attacker, defender)
        if defender.square not in match.arena.ring:
            damage.append(("outside", match.rules.throw.outside))
    elif effect is Effect.DIVE:
        _land(match, table, attacker, defender)
    return hurt(table, defender, attacker, damage)


def _miss(match: Match, table: Table, attacker: Wrestler, name: str, outcome: Outcome) -> None:
    defender = match.rival(attacker)
    dived = match.rules.moves[name].effect is Effect.DIVE
    if dived:
        _crash(match, table, attacker, defender)
    if outcome is Outcome.FUMBLE:
        reverse(match, table, defender)
    elif dived:
        match.end_round()


def _earn_momentum(match: Match, table: Table, attacker: Wrestler) -> None:
    earned = match.rules.momentum.per_hit
    attacker.momentum += earned
    if table.listening:
        table.note(MomentumEarned(side=attacker.side, earned=earned, momentum=attacker.momentum))


def _throw(match: Match, table: Table, attacker: Wrestler, defender: Wrestler) -> None:
    landings = [f"{Choice.LAND} {square}" for square in match.arena.around[attacker.square]]
    _, square = table.choose(attacker.side, landings, "throw").split()
    defender.square, defender.prone = square, True
    if table.listening:
        outside = square not in match.arena.ring
        table.note(Thrown(side=defender.side, square=square, outside=outside))
    for wrestler in (attacker, defender):
        if wrestler.manager_square == square:
            flatten_bystander(match, table, wrestler, square)


def _land(match: Match, table: Table, attacker: Wrestler, defender: Wrestler) -> None:
    free = match.free_for(attacker, match.arena.around[defender.square])
    landings = [f"{Choice.LAND} {square}" for square in free]
    _, attacker.square = table.choose(attacker.side, landings, "landing").split()
    match.turn_to_rival(attacker)
    if table.listening:
        table.note(Landed(side=attacker.side, square=attacker.square))


def _crash(match: Match, table: Table, attacker: Wrestler, defender: Wrestler) -> None:
    rules = match.rules.dive
    free = match.free_for(attacker, match.arena.around[defender.square])
    roll = table.roll(attacker.side, len(free), "crash-square")
    attacker.square, attacker.prone = free[roll - 1], True
    outside = attacker.square not in match.arena.ring
    if table.listening:
        table.note(
            Crashed(
                side=attacker.side,
                roll=Sum.rolled(attacker.side, roll, len(free)),
                free_squares=len(free),
                square=attacker.square,
                outside=outside,
            )
        )
    fall = table.roll(attacker.side, rules.crash_die, "crash-damage")
    damage: list[Harm] = [("fall", fall, rules.crash_die)]
    if outside:
        damage.append(("outside", rules.outside))
    hurt(table, attacker, attacker, damage)


def _roll_for_tap_out(match: Match, table: Table, attacker: Wrestler) -> None:
    die, crowd = match.rules.die, match.rival(attacker).crowd
    roll = table.roll(attacker.side, die, "tap-out")
    tapped = roll > crowd
    if table.listening:
        rolled = Sum.rolled(attacker.side, roll, die)
        table.note(Hold(side=attacker.side, roll=rolled, crowd=crowd, tapped=tapped))
    if tapped:
        match.finish(table, attacker.side, "tap-out")
