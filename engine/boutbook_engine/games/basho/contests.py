"""Contests: a die and some stats each, and the one who acts must be higher."""

from collections.abc import Mapping
from dataclasses import dataclass

from boutbook_engine import Sum, Table, Term, remembered

from .events import Contested
from .rules import Choice, Effect, Formula, Profile, Rules
from .state import Bout, Rikishi

type Roll = tuple[int, int]
"""A die, and the modifier that fell on it."""
type Stats = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Footing:
    """A contest between two rikishi, before any die or modifier."""

    attack: Stats
    defence: Stats
    penalty: int
    opposed: bool
    advantage: int
    """By how much the attack leads the defence."""


def footing_of(bout: Bout, actor: Rikishi, action: str) -> Footing:
    return _footing(bout.rules, bout.reading, actor.profile, bout.rival(actor).profile, action)


def roll_contests(bout: Bout, table: Table, actions: Mapping[str, str]) -> list[Rikishi]:
    """Roll one side's action, or both sides' at once, and return whoever succeeded."""
    # Every attack comes before any defence, which decides the die that a modifier falls on.
    attempts = []
    for side, action in actions.items():
        actor = bout.figures[side]
        attempts.append((actor, action, _roll(bout, table, actor, action)))
    winners = []
    for actor, action, attack in attempts:
        target = bout.rival(actor)
        footing = _footing(bout.rules, bout.reading, actor.profile, target.profile, action)
        margin, defence = attack[0] + attack[1] + footing.advantage, None
        if footing.opposed:
            defence = _roll(bout, table, target, "resist")
            margin -= defence[0] + defence[1]
        if margin > 0:
            winners.append(actor)
        if table.listening:
            table.note(_account(bout, actor, action, (attack, defence), success=margin > 0))
    return winners


def _roll(bout: Bout, table: Table, rikishi: Rikishi, purpose: str) -> Roll:
    modifier, rikishi.modifier = rikishi.modifier, 0
    return table.roll(rikishi.side, bout.rules.die, purpose), modifier


@remembered
def _footing(rules: Rules, reading: str, actor: Profile, target: Profile, action: str) -> Footing:
    sidestep = action == Choice.SIDESTEP
    contest = rules.sidestep[reading] if sidestep else rules.actions[action]
    hold = not sidestep and rules.actions[action].effect is not Effect.SHOVE
    penalty = rules.grip.outweighed if hold and target.bulk >= actor.outweighed_by else 0
    attack = _stats(contest.attack, actor, target, yours="", theirs="rival-")
    defence = _stats(contest.defence, actor, target, yours="rival-", theirs="")
    advantage = sum(adds for _, adds in attack) + penalty - sum(adds for _, adds in defence)
    return Footing(attack, defence, penalty, contest.opposed, advantage)


def _stats(formula: Formula, actor: Profile, target: Profile, *, yours: str, theirs: str) -> Stats:
    """Each stat of the formula: its name, after a prefix that says whose, and what it adds."""
    return (
        *((yours + stat, actor.stats[stat]) for stat in formula.yours),
        *((theirs + stat, target.stats[stat]) for stat in formula.theirs),
        *((yours + stat, -actor.stats[stat]) for stat in formula.less_yours),
    )


def _account(
    bout: Bout, actor: Rikishi, action: str, rolls: tuple[Roll, Roll | None], *, success: bool
) -> Contested:
    footing = footing_of(bout, actor, action)

    def written(side: str, roll: Roll | None, stats: Stats, penalty: int) -> Sum:
        terms = [Term(*stat) for stat in stats]
        if roll:
            die, modifier = roll
            terms = [Term.die(die, bout.rules.die), *terms, Term("modifier", modifier)]
        return Sum.of(side, *terms, Term("outweighed", penalty))

    return Contested(
        side=actor.side,
        action=action,
        attack=written(actor.side, rolls[0], footing.attack, footing.penalty),
        defence=written(actor.side.other, rolls[1], footing.defence, 0),
        success=success,
    )
