"""An event: its entrants, and their groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...faults import UsageError
from ...fighters.fighter import Fighter
from ...load.game import Game
from ..fighter_view import fighter_view
from ..maps.grid import column_name
from ..studio import page_studio
from .round_robin import UNDIVIDED, Round, groups_of, round_robin

_LONGEST_TITLE = 80


@dataclass(frozen=True, slots=True)
class Group:
    letter: str
    """Empty if it is the only one."""
    members: Sequence[int]
    rounds: Sequence[Round]


class Entry(NamedTuple):
    """All that an entrant's sheet needs to know of the event."""

    fighter: Fighter
    number: int
    group: str


@dataclass(frozen=True, slots=True)
class Event:
    title: str
    entrants: Sequence[Mapping[str, Any]]
    """Each fighter as templates see it, with its `entrant_number` and its `entrant_group`."""
    groups: Sequence[Group]

    @property
    def has_final(self) -> bool:
        """Whether there are groups, and few enough for their winners to meet as one more."""
        return 1 < len(self.groups) <= UNDIVIDED

    def entries(self, fighters: Sequence[Fighter]) -> list[Entry]:
        """For the fighters that it was planned for."""
        return [
            Entry(fighters[n - 1], n, each.letter) for each in self.groups for n in each.members
        ]


def plan_event(
    game: Game, fighters: Sequence[Fighter], title: str | None = None, group: int | None = None
) -> Event:
    """Number the fighters in the order given, and share them between groups and tables."""
    groups, table = [], 1
    fields = groups_of(len(fighters), group)
    for index, members in enumerate(fields):
        letter = column_name(index).upper() if len(fields) > 1 else ""
        groups.append(Group(letter, members, round_robin(members, table)))
        table += len(members) // 2
    entrants = [
        fighter_view(game, fighters[number - 1])
        | {"entrant_number": number, "entrant_group": each.letter}
        for each in groups
        for number in each.members
    ]
    return Event(_title(game, title), entrants, groups)


def _title(game: Game, typed: str | None) -> str:
    title = " ".join((typed or "").split())
    if len(title) > _LONGEST_TITLE:
        raise UsageError(
            f"the event's title has {len(title)} characters: shorten it to {_LONGEST_TITLE}"
        )
    return title or game.once(page_studio).words.plain("event.title")
