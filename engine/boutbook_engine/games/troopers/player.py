"""The sensible player: it plays to win, and so it takes some risks that it could avoid.

A trooper that always defends can't lose, but two of them would draw every duel. This one weighs
what would happen if both attacked, which is the only way to finish a rival who is paying attention.
It mixes its stances by those odds, and picks zones evenly so that it can't be read. Its weights are
opinions about the game, not rules of it.
"""

from collections.abc import Iterator, Sequence

from boutbook_engine import Question, Stream, chance_to_beat, kind_of, remembered

from .exchanges import Exchange, Rolled, damage_dealt
from .rules import Rules, Stance
from .state import Duel

# How keen it is to attack, by who would be left standing if both did.
_BOTH_STAND = 0.5
_ONLY_I_STAND = 0.9
_ONLY_THEY_STAND = 0.3
_NEITHER_STANDS = 0.05


def sensible(duel: Duel, question: Question, stream: Stream) -> str:
    me = duel.figures[question.seat]
    rival, attack = duel.rival(me), Stance.ATTACK
    dice = me.dice[attack], rival.dice[attack]
    attacks = stream.happens(_chance_of_attacking(duel.rules, me.stamina, rival.stamina, dice))
    return stream.pick(_of_stance(tuple(question.choices), attack if attacks else Stance.DEFEND))


@remembered
def _of_stance(choices: Sequence[str], stance: Stance) -> Sequence[str]:
    return [choice for choice in choices if kind_of(choice) == stance]


@remembered
def _chance_of_attacking(rules: Rules, mine: float, theirs: float, dice: tuple[int, int]) -> float:
    """From my Stamina, my rival's, and our attack dice."""
    cost = rules.attack.cost
    if mine <= cost:
        return 0
    return sum(
        chance * _keenness(mine - cost - taken, theirs - cost - dealt)
        for chance, taken, dealt in _if_both_attack(rules, dice)
    )


def _keenness(mine: float, theirs: float) -> float:
    if mine > 0:
        return _BOTH_STAND if theirs > 0 else _ONLY_I_STAND
    return _ONLY_THEY_STAND if theirs > 0 else _NEITHER_STANDS


def _if_both_attack(rules: Rules, dice: tuple[int, int]) -> Iterator[tuple[float, float, float]]:
    """Each way that it could go: its chance, the damage that I take, and that I deal."""
    same_zone, odds = 1 / len(rules.zones), _odds(*dice)
    for exchange, share in ((Exchange.CLASH, same_zone), (Exchange.TRADE, 1 - same_zone)):
        for rolled, rival_rolled, chance in odds:
            dealt = damage_dealt(rules, exchange, Stance.ATTACK, rolled)
            taken = damage_dealt(rules, exchange, Stance.ATTACK, rival_rolled)
            yield share * chance, taken, dealt


def _odds(faces: int, rival_faces: int) -> tuple[tuple[Rolled, Rolled, float], ...]:
    """How my roll and my rival's can compare, and the chance of each."""
    higher, lower = chance_to_beat(0, faces, rival_faces), chance_to_beat(0, rival_faces, faces)
    return (
        (Rolled.HIGHER, Rolled.LOWER, higher),
        (Rolled.EQUAL, Rolled.EQUAL, 1 - higher - lower),
        (Rolled.LOWER, Rolled.HIGHER, lower),
    )
