"""The sensible player: it closes in, uses what it can afford, and pins when it can.

Its weights are opinions about the game, not rules of it.
"""

from collections.abc import Callable, Sequence

from boutbook_engine import Question, Stream, chance_to_reach

from .arena import Arc, Square
from .attacks import damage_of, number_to_hit, total
from .moves import can_dive
from .rules import Archetype, Choice, Effect
from .state import Match, Wrestler

_FLANKING = {Arc.FRONT: 0, Arc.SIDE: 1, Arc.REAR: 2}
_WORTH_OF_MOMENTUM = 1.0
_WORTH_OF_A_THROW = 3.0
_WORTH_OF_A_WIN = 20.0
_WORTH_OF_A_STEP = 1.0
_WORTH_OF_STAMINA = 2.0
_COST_OF_A_CRASH = 5.0


def sensible(match: Match, question: Question, stream: Stream) -> str:
    me, choices, arena = match.figures[question.seat], question.choices, match.arena
    rival = match.rival(me)
    match question.purpose:
        case "action":
            return _action(match, me, choices, stream)
        case "throw":
            return _best(choices, stream, lambda square: _worth_of_throw(match, me, square))
        case "landing":
            return _best(choices, stream, lambda square: _worth_of_square(match, me, square))
        case "place" | "dodge":
            return _best(choices, stream, lambda square: arena.distance(square, rival.square))
        case "free-pin":
            # A hopeless pin would only hand the rival a kick-out.
            can_win = match.rules.die + match.rules.finisher.pin_bonus > rival.crowd + 1
            return Choice.PIN if can_win else Choice.WAIT
        case "dirty":
            return Choice.DIRTY if _worth_cheating(match, me) else Choice.WAIT
    return Choice.MEDIC


def _action(match: Match, me: Wrestler, choices: Sequence[str], stream: Stream) -> str:
    if (
        Choice.HYPE in choices
        and me.momentum + match.rules.managers.hype >= match.rules.finisher.momentum
    ):
        return Choice.HYPE
    for at_once in (Choice.STAND, Choice.FINISHER):
        if at_once in choices:
            return at_once
    worths = {
        name: _worth_of_move(match, me, name) for name in match.rules.moves if name in choices
    }
    in_reach = match.can_reach(me, match.rival(me).square)
    moves = [name for name, worth in worths.items() if in_reach or worth > _WORTH_OF_A_STEP]
    if Choice.PIN in choices:
        # Soften them up first only if that helps, and still leaves enough to pin with.
        spare = match.stamina - match.rules.pin.cost
        helps = match.rival(me).crowd > match.rules.fumble
        moves = [name for name in moves if helps and match.rules.moves[name].cost <= spare]
        if not moves:
            return Choice.PIN
    if moves:
        # The power favours the best move, and leaves room for a surprise.
        weights = [max(worths[name], 0.1) ** 4 for name in moves]
        return stream.pick_weighted(moves, weights)

    bearing, target = match.arena.bearing, match.rival(me).square
    steps = [
        choice
        for choice in choices
        if (words := choice.split())[0] == Choice.STEP and words[2] == bearing(words[1], target)
    ]
    if not steps:
        return Choice.END
    return _best(steps, stream, lambda square: _worth_of_square(match, me, square))


def _best(choices: Sequence[str], stream: Stream, worth: Callable[[Square], float]) -> str:
    """One of the choices whose square, their second word, is worth most."""
    return stream.pick_best({choice: worth(choice.split()[1]) for choice in choices})


def _worth_of_move(match: Match, me: Wrestler, name: str) -> float:
    """Roughly the damage to expect for each SP."""
    rules, rival = match.rules, match.rival(me)
    move, damage = rules.moves[name], total(damage_of(match, me, name))
    chance = chance_to_reach(number_to_hit(move, prone=rival.prone), rules.die)
    gain, risk = damage + _WORTH_OF_MOMENTUM, 0.0
    if move.effect is Effect.THROW and not rival.prone:
        gain += _WORTH_OF_A_THROW
    elif move.effect is Effect.HOLD and match.in_last_bout:
        gain += _WORTH_OF_A_WIN * chance_to_reach(rival.crowd - damage + 1, rules.die)
    elif move.effect is Effect.DIVE:
        risk = _COST_OF_A_CRASH + _WORTH_OF_STAMINA * (match.stamina - move.cost)
    return (chance * gain - (1 - chance) * risk) / move.cost


def _worth_of_square(match: Match, me: Wrestler, square: Square) -> float:
    arena, rival = match.arena, match.rival(me)
    worth = -4.0 * arena.distance(square, rival.square) + 0.5 * (square in arena.ring)
    if not rival.prone:
        worth += _FLANKING[arena.arc(rival.square, rival.facing, square)]
    flies = match.rules.moves[me.profile.finisher.move].effect is Effect.DIVE
    return worth + 2.5 * (flies and can_dive(match, square, rival.square))


def _worth_of_throw(match: Match, me: Wrestler, square: Square) -> float:
    """Keep them in front to go on attacking, throw them outside, and onto the right manager."""
    outside = square not in match.arena.ring
    bystander = (square == match.rival(me).manager_square) - 4 * (square == me.manager_square)
    return 2.0 * match.faces(me, square) + outside + bystander


def _worth_cheating(match: Match, me: Wrestler) -> bool:
    """Risk disqualification when the match is slipping away, or when a Cheat can cover for it."""
    in_danger = match.in_last_bout and me.crowd < min(match.rules.pin.below, match.rival(me).crowd)
    return match.stamina >= 2 and (in_danger or me.can_call_on(Archetype.CHEAT))
