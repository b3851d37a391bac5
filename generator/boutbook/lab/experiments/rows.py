"""Making each row of an experiment ready to play: its rules, its fighters and their sides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from ...examples.match import check_option
from ...examples.play import line_up
from ...examples.players import seat_players
from ...examples.staging import blamed_on
from ...faults import ContentError, Fault, UsageError, listed
from ...fighters.fighter import Fighter, make_fighter
from ...fighters.roster import ready_made, roster
from ...fighters.schema import noun_of
from ...load.document import Document, describe
from ...load.game import Game
from ...load.validation import validate
from ..series import Fixture, Series, fair_pairings, turned
from .experiment import Experiment, Settings

type Squad = tuple[Fighter, ...]

_MOST_PAIRINGS = 1_000


class Meeting(NamedTuple):
    squads: Sequence[Squad]
    """The first is the one whose wins and losses are counted."""
    turn: int
    """Which side that one takes, from 0."""

    def fixture(self, players: Sequence[str]) -> Fixture:
        return Fixture(turned(self.squads, self.turn), turned(players, self.turn))


@dataclass(frozen=True, slots=True)
class Row:
    value: object
    """Its entry of `over`."""
    says: Settings
    game: Game
    meetings: Sequence[Meeting]

    def series(self, matches: int) -> Series:
        fixtures = [each.fixture(self.says.players) for each in self.meetings[:matches]]
        return Series(self.game, fixtures, matches, options=self.says.options)


def rows_of(game: Game, experiment: Experiment) -> list[Row]:
    return [
        _row(game, experiment.row(index), value)
        for index, value in enumerate(experiment.says.over or [None])
    ]


def _row(game: Game, document: Document, value: object) -> Row:
    says = validate(Settings, document)
    game = _with_rules(game, document, says)
    with blamed_on(document.where("players")):
        seat_players(game, says.players)
    for name, option in says.options.items():
        with blamed_on(document.where("options", name)):
            check_option(game, name, option)
    with blamed_on(document.where("fighters")):
        pairings = list(islice(_pairings(game, document, says), _MOST_PAIRINGS))
        if not pairings:
            raise UsageError(f"{game.title} has too few in its roster to pair: name `fighters`")
        line_up(game, pairings[0], says.options)
    turns = range(len(game.engine.sides) if says.both_sides else 1)
    return Row(value, says, game, [Meeting(each, turn) for each in pairings for turn in turns])


def _with_rules(game: Game, document: Document, says: Settings) -> Game:
    where = document.where("set", *list(says.set)[-1:])
    try:
        if (key := repr(says.set)) not in (games := game.once(_with_changes)):
            games[key] = game.with_values(says.set) if says.set else game
        return games[key]
    except UsageError as error:
        raise ContentError(Fault(where, str(error))) from error
    except ContentError as error:
        raise ContentError(*(replace(fault, where=where) for fault in error.faults)) from error


def _with_changes(game: Game) -> dict[str, Game]:
    return {}


def _pairings(game: Game, document: Document, says: Settings) -> Iterator[list[Squad]]:
    """Any run of them from the start is a fair sample: each fighter comes first equally often."""
    sides = game.engine.sides
    if says.fighters:
        squads = [_squad(game, entry) for entry in document.at("fighters").entries()]
    else:
        squads = [(fighter,) for fighter in roster(game)]
    leading, following = squads, squads
    if says.fighters and not says.mirror:
        leading, following = squads[:1], squads[1:]
    firsts = [_changed(game, squad, document, "stats") for squad in leading]
    rivals = [_changed(game, squad, document, "rival_stats") for squad in following]
    if says.mirror:
        for first, rival in zip(firsts, rivals, strict=True):
            yield [first, *[rival] * (len(sides) - 1)]
    elif not says.fighters:
        for own, *others in fair_pairings(len(squads), len(sides)):
            yield [firsts[own], *(rivals[other] for other in others)]
    elif len(squads) == len(sides):
        yield firsts + rivals
    else:
        raise UsageError(f"name one {noun_of(game)} for each of {listed(sides)}, or set `mirror`")


def _squad(game: Game, entry: Document) -> Squad:
    members = entry.entries() if isinstance(entry.data, list) else [entry]
    return tuple(_fighter(game, member) for member in members)


def _fighter(game: Game, entry: Document) -> Fighter:
    if isinstance(entry.data, dict):
        return make_fighter(game, entry, house_ruled=True)
    with blamed_on(entry.where()):
        if not isinstance(entry.data, str):
            wanted = f"a ready-made's name, or a {noun_of(game)} written out"
            raise UsageError(f"this is {describe(entry.data)}, but must be {wanted}")
        return ready_made(game, entry.data)


def _changed(game: Game, squad: Squad, document: Document, key: str) -> Squad:
    if not document.data.get(key):
        return squad
    return tuple(
        make_fighter(game, document.at(key).over(each.document), each.id, house_ruled=True)
        for each in squad
    )
