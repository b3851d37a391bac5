"""The position: how much Stamina each trooper has left."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from boutbook_engine import Count, OneOnOne, Side

from .exchanges import Card
from .rules import Points, Profile, Rules, Stance


@dataclass(slots=True)
class Trooper:
    side: Side
    maximum: int = field(compare=False)
    dice: Mapping[Stance, int] = field(compare=False)
    stamina: Points
    face_up: Card | None = field(default=None, compare=False)
    """The card that it last revealed. Diagrams show it, and play never reads it."""


@dataclass(slots=True, kw_only=True)
class Duel(OneOnOne[Trooper]):
    rules: Rules = field(compare=False)
    round: Count = field(default=0, compare=False)


def opening(
    rules: Rules, profiles: Mapping[str, Profile], options: Mapping[str, int | str]
) -> Duel:
    die = int(options["die"])
    troopers: dict[str, Trooper] = {}
    for side in Side:
        profile = profiles[side]
        dice = {Stance.ATTACK: profile.attack_die or die, Stance.DEFEND: profile.defend_die or die}
        troopers[side] = Trooper(side, profile.max_stamina, dice, float(profile.max_stamina))
    return Duel(figures=troopers, rules=rules)


def flaws(duel: Duel) -> Iterator[str]:
    step, last = duel.rules.stamina.step, duel.rules.time.rounds
    for side, trooper in duel.figures.items():
        said = f"{side}.stamina is {trooper.stamina:g}"
        if not 0 <= trooper.stamina <= trooper.maximum:
            yield f"{said}, but this trooper's runs from 0 to {trooper.maximum}"
        if trooper.stamina % step:
            yield f"{said}, but Stamina moves in steps of {step:g}"
        if trooper.stamina == 0 and duel.winner in (None, side):
            yield f"{said}, but an exhausted trooper can neither fight on nor win"
    if duel.round > last or (duel.round == last and duel.winner is None):
        yield f"round is {duel.round}, but the duel is over when round {last} ends"
