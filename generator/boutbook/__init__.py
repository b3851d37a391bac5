"""Boutbook publishes print-and-play games whose worked examples are checked by an engine.

The names in `__all__` are the whole public API. Each is imported when it is first used, so that
checking a fighter doesn't wait for WeasyPrint.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .examples.play import play
    from .examples.replay import replay
    from .examples.saving import save_script
    from .faults import BoutbookError, ContentError, UsageError
    from .fighters.roster import load_fighters
    from .lab.odds import TooLargeError, odds
    from .lab.simulate import simulate
    from .load.folders import built_in_games
    from .load.game import load_game
    from .print.build import build
    from .print.event import build_event
    from .print.pictures import write_pictures
    from .print.playtest import write_playtest
    from .print.release import release
    from .print.sheets import write_sheet_each, write_sheets
    from .scaffold.folder import new_game
    from .verify.report import verify_game

__all__ = [
    "BoutbookError",
    "ContentError",
    "TooLargeError",
    "UsageError",
    "build",
    "build_event",
    "built_in_games",
    "load_fighters",
    "load_game",
    "new_game",
    "odds",
    "play",
    "release",
    "replay",
    "save_script",
    "simulate",
    "verify_game",
    "write_pictures",
    "write_playtest",
    "write_sheet_each",
    "write_sheets",
]

_MODULES = {
    "faults": ("BoutbookError", "ContentError", "UsageError"),
    "load.folders": ("built_in_games",),
    "load.game": ("load_game",),
    "fighters.roster": ("load_fighters",),
    "examples.play": ("play",),
    "examples.saving": ("save_script",),
    "examples.replay": ("replay",),
    "lab.odds": ("TooLargeError", "odds"),
    "lab.simulate": ("simulate",),
    "scaffold.folder": ("new_game",),
    "verify.report": ("verify_game",),
    "print.build": ("build",),
    "print.sheets": ("write_sheet_each", "write_sheets"),
    "print.event": ("build_event",),
    "print.pictures": ("write_pictures",),
    "print.playtest": ("write_playtest",),
    "print.release": ("release",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
