"""Reporting files that look like inputs but are not read, such as `card.yaml` or `2.md.txt`.

A game's directory also holds notes, backups, scripts and players' rosters. So a file is reported
only if a rule recognizes it as a misnamed input, and no source file refers to it.
"""

from collections.abc import Callable

from ...faults import Faults, Location
from ..game import Game
from . import art, members, templates, top_level
from .inventory import Entry, Inventory

type Rule = Callable[[Inventory, Entry], str | None]
"""Returns the fix for a file that it recognizes."""

_RULES: tuple[Rule, ...] = (
    top_level.check_card_spreadsheet,
    top_level.check_name,
    top_level.check_location,
    members.check_linked_directory,
    members.check_chapter,
    members.check_yaml_member,
    members.check_chapter_location,
    members.check_directory_name,
    templates.check_override,
    templates.check_location,
    art.check_name,
)


def check_unread_files(game: Game) -> Faults:
    """Return an error for each misnamed input of `game`, or of a game that it extends."""
    inventory, faults = Inventory(game), Faults()
    for entry in inventory.entries:
        fix = next(filter(None, (rule(inventory, entry) for rule in _RULES)), None)
        if fix and not inventory.is_referenced(entry):
            faults.add(
                Location.of(entry.path),
                f'is not read: {fix}. If it is not part of the game, start its name with "_"',
            )
    return faults
