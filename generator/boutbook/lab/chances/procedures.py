"""The exact chances of what a procedure comes to."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from boutbook_engine import Table
from boutbook_engine.enumerator import MOST_WAYS, TooManyWays, every_way
from boutbook_engine.procedures.engine import ProcedureEngine, Referee
from boutbook_engine.procedures.language import LookUp, Names, Roll, Store, flattened
from boutbook_engine.procedures.performance import Performance
from boutbook_engine.procedures.results import Band, Score
from boutbook_engine.procedures.state import Position, names_for, names_for_bounds

from ...examples.expression import names_in
from ...faults import ContentError, Location, suggest
from ...fighters.schema import read_schema
from ...load.engines import blaming_the_engine
from ...load.game import Game
from ...load.limits import spend
from ...load.procedures.formulas import WholeNumber
from ...load.sandbox import evaluate
from ...load.text import Source
from .comparisons import require_possible_values

_STEPS_A_WAY = 3
"""What trying one way takes from the limit of the text that asks."""
RIVAL = "rival_"
"""Starts the name of a given that is the rival's."""


def chances(game: Game, procedure: str, outcome: str, given: Names) -> dict[Any, Fraction]:
    """The chance of each value of the expression `outcome`, once the procedure has been followed.

    It knows only the stats and values that are `given`. A slip raises `ValueError`.
    """
    referee = _referee(game)
    program, seat = referee.program, referee.program.sides[0]
    steps = flattened(program.procedures[procedure].steps)
    unrolled = {
        step.name: Score() if isinstance(step, Roll) else Band()
        for step in steps
        if isinstance(step, Roll | LookUp)
    }
    taken = {name: given[name] for name in program.procedures[procedure].takes if name in given}
    opening = _opening(game, referee, {k: v for k, v in given.items() if k not in taken})
    source = Source(outcome, Location(outcome))

    def play(position: Position, table: Table) -> Any:
        results = Performance(program, position, table, until=until).run(procedure, seat, taken)
        names = names_for(program, position, seat) | {"winner": position.winner}
        return _plain(evaluate(source, names | unrolled | results))

    found: dict[Any, Fraction] = defaultdict(Fraction)
    try:
        require_possible_values(source, _get_domains(game, procedure))
        wanted = [name for name in names_in(source) if name != "rules"]
        until = wanted if set(wanted) <= set(unrolled) else []
        with blaming_the_engine():
            for chance, _, value in every_way(opening, play):
                found[value] += chance
                spend(_STEPS_A_WAY)
    except TooManyWays:
        problem = f"{procedure} can go more than {MOST_WAYS:,} ways, which is too many to work out"
        raise ValueError(f"{problem}: ask about an earlier roll, or fewer dice") from None
    except ContentError as error:
        fault = error.faults[0]
        if fault.where == source.where:
            raise ValueError(f'in "{outcome}", {fault.message}') from error
        advice = f"Odds know only what they are given, such as `speed=3` or `{RIVAL}speed=3`"
        raise ValueError(f"{procedure} stops at {fault}. {advice}") from error
    return dict(found)


def band_order(game: Game, procedure: str) -> list[str]:
    """The rows of the tables that a procedure looks up, as far as they need no stats."""
    rows: list[str] = []
    for step in flattened(_referee(game).program.procedures[procedure].steps):
        with suppress(ContentError):
            rows += step.table({"rules": game.rules}) if isinstance(step, LookUp) else ()
    return rows


def _plain(value: object) -> object:
    """A roll's total or a row's name, without what else a later step could have asked of it."""
    if isinstance(value, Score):
        return int(value)
    return str(value) if isinstance(value, Band) else value


def _referee(game: Game) -> Referee:
    assert isinstance(game.engine, ProcedureEngine)
    return game.engine.referee


def _opening(game: Game, referee: Referee, given: Mapping[str, Any]) -> Position:
    """Derived stats and opening values are worked out wherever enough is given for them."""
    program, schema = referee.program, game.once(read_schema)
    own = [*schema.record.fields, *schema.record.pools, *schema.derived, *program.values]
    prefixes = dict(zip(program.sides, ("", RIVAL), strict=False))
    known = [prefix + name for prefix in prefixes.values() for name in own] + [*program.shared]
    for name in given:
        if name not in known:
            raise ValueError(f'there is no stat or value "{name}"{suggest(name, known)}')

    stat_names = {*schema.record.fields, *schema.record.pools, *schema.derived}
    fighters = {}
    for seat, prefix in prefixes.items():
        stats = {name: given[prefix + name] for name in stat_names if prefix + name in given}
        fighters[seat] = _derive_stats(game, stats)
    position = referee.blank(game.rules, fighters)
    for name, store in program.shared.items():
        setattr(
            position, name, given[name] if name in given else store.start({"rules": game.rules})
        )
    for name, store in program.values.items():
        for seat, figure in position.figures.items():
            key, names = prefixes[seat] + name, names_for_bounds(program, position, seat)
            if key not in given:
                # A value that needs a missing stat stays unknown, and reading it is an error.
                with suppress(ContentError):
                    setattr(figure, name, store.start(names))
            elif name in stat_names:
                setattr(figure, name, _compute_start(game, store, names, name, key))
            else:
                setattr(figure, name, given[key])
    position.round = 1
    return position


def _derive_stats(game: Game, stats: Names) -> dict[str, Any]:
    """Add each derived stat that follows from `stats`. Reading any other is an error."""
    derived = dict(stats)
    for name, source in game.once(read_schema).derived.items():
        with suppress(ContentError):
            derived.setdefault(name, evaluate(source, {**derived, "rules": game.rules}))
    return derived


def _compute_start(game: Game, store: Store, names: Names, name: str, key: str) -> int:
    """Compute the start of the value `name`, when the argument `key` gives the stat `name`."""
    try:
        start = store.start(names)
    except ContentError as error:
        problem = f"{key} gives the stat, but the start of the value {name} cannot be computed"
        raise ValueError(f"{problem}: {error.faults[0]}") from error
    if start != names[name] and not _reads_stat(game, store, name):
        raise ValueError(
            f"{key}={names[name]} is ambiguous: {name} is both a stat and a value that starts at "
            f"{start} whatever the stat is ({store.origin}). Rename the value"
        )
    return start


def _reads_stat(game: Game, store: Store, name: str) -> bool:
    """Whether `store.start` reads the stat `name`, directly or through derived stats."""
    assert isinstance(store.start, WholeNumber)
    read_names = set(names_in(store.start.formula.source))
    for derived_name, source in reversed(list(game.once(read_schema).derived.items())):
        if derived_name in read_names:
            read_names.update(names_in(source))
    return name in read_names


def _get_domains(game: Game, procedure: str) -> dict[str, list[str]]:
    """Get the strings that `winner` and each look-up can equal, where no stat decides those."""
    domains: dict[str, list[str]] = defaultdict(list, winner=game.engine.winners)
    computed_names = set()
    for step in flattened(_referee(game).program.procedures[procedure].steps):
        if isinstance(step, LookUp):
            try:
                domains[step.name] += step.table({"rules": game.rules})
            except ContentError:
                # The table depends on a stat or a roll. If it is invalid, play reports that.
                computed_names.add(step.name)
    return {name: values for name, values in domains.items() if name not in computed_names}
