"""A whole playtest: every study in turn, and then the findings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from boutbook_engine import Stream, random_player

from ..examples.match import Match
from ..examples.play import line_up
from ..examples.players import RANDOM, SENSIBLE, seat_players, table_for
from ..faults import UsageError
from ..fighters.fighter import Fighter
from ..fighters.making.chance import Chance
from ..fighters.making.form import Form
from ..fighters.roster import roster
from ..lab.bench import open_bench
from ..load.engines import blaming_the_engine
from ..load.game import Game
from ..progress import Progress, quietly
from .builds import builds
from .choices import choices
from .findings import findings
from .ground import Ground
from .match_ups import match_ups
from .proof import unbeatable
from .report import Playtest
from .rules import rules_seen
from .stats import stats
from .watching import watch

MOST_ENTRANTS = 12
USUAL_SAMPLE, SMALLEST_SAMPLE = 4000, 100

_MADE_UP_TO = 4
_USUAL_ANSWERS = 150
"""The dice and choices of a match that is short enough for the usual sample."""
_PILOTS = 10
_SLOWNESS_OF_PROCEDURES = 20
"""For each die or choice, beside an engine in Python. It sets the sample, and so every figure."""


def playtest(
    game: Game,
    fighters: Sequence[Fighter] = (),
    *,
    sample: int | None = None,
    seed: int = 0,
    options: Mapping[str, int | str] | None = None,
    a_side: int = 1,
    workers: int = 1,
    progress: Progress = quietly,
) -> Playtest:
    """Have computer players study a game, with these fighters or the roster's.

    `sample` is about how many matches each question gets. More `workers` than one are new
    processes, so call this under `if __name__ == "__main__"`. They don't change the result.
    """
    entrants, options = _entrants(game, fighters, seed), dict(options or {})
    opening = line_up(game, [[entrants[0]] * a_side] * len(game.engine.sides), options)
    if (sample := _usual_sample(opening) if sample is None else sample) < SMALLEST_SAMPLE:
        raise UsageError(f"a playtest needs a sample of at least {SMALLEST_SAMPLE} matches")

    with open_bench(workers, progress) as bench:
        ground = Ground(game, bench, entrants, sample, seed, options, a_side)
        round_robin = match_ups(ground)
        sensible, random = watch(ground, SENSIBLE, 1 / 2), watch(ground, RANDOM, 1 / 8)
        has_sense = game.engine.sensible is not random_player
        skill = ground.hold("skill", [ground.between(SENSIBLE, RANDOM)] * has_sense, 1 / 4)
        test = Playtest(
            game=game.id,
            seed=seed,
            sample=sample,
            a_side=a_side,
            options=options,
            set=game.overrides,
            match_ups=round_robin,
            skill=skill[0].record if skill else None,
            choices=choices(ground, sensible),
            stats=(points := stats(ground)),
            builds=builds(ground, points),
            rules=rules_seen(game, sensible, random),
            matches=bench.played,
        )
        return replace(test, findings=findings(test, partial(unbeatable, ground)))


def _usual_sample(opening: Match) -> int:
    """Long or slow matches get a smaller one. Work is counted, so that all computers agree."""
    game, answers = opening.game, 0
    for seed in range(_PILOTS):
        state, players = opening.position.copy(), seat_players(game, [SENSIBLE])
        table = table_for(game.engine, state, players, seed, listening=True)
        with blaming_the_engine():
            game.engine.play_out(state, table)
        answers += len(table.answers)
    work = answers / _PILOTS * (_SLOWNESS_OF_PROCEDURES if game.procedures else 1)
    sample = USUAL_SAMPLE * _USUAL_ANSWERS / max(work, _USUAL_ANSWERS)
    return max(int(round(sample, -2)), SMALLEST_SAMPLE)


def _entrants(game: Game, fighters: Sequence[Fighter], seed: int) -> list[Fighter]:
    """If there are too few to pair, chance makes some more."""
    if len(fighters) > MOST_ENTRANTS:
        raise UsageError(f"a playtest takes up to {MOST_ENTRANTS} fighters, not {len(fighters)}")
    entrants, sides = list(fighters or roster(game)[:MOST_ENTRANTS]), len(game.engine.sides)
    if len(entrants) < sides:
        chance = Chance(game, Stream(seed, "entrants"))
        made = chance.several({}, max(sides, _MADE_UP_TO) - len(entrants))
        entrants += map(game.once(Form).fighter, made)
    return entrants
