"""What to type, to run another command on a game that is loaded."""

import json

from ..faults import Location
from ..shell import as_typed
from .folders import find_game
from .game import Game
from .trust import find_untrusted_variants


def command_line(command: str, game: Game, *arguments: str) -> str:
    """It has the same rule values, and can be pasted into a shell."""
    folder = game.folders.own
    named = game.id if find_game(game.id) == folder else Location.of(folder).file
    words = [f"./{word}" if word.startswith("-") else word for word in (named, *arguments)]
    for key, value in game.overrides.items():
        words += ["--set", f"{key}={json.dumps(value)}"]
    if game.allow_code and (game.runs_its_own_code or find_untrusted_variants(game.folders.chain)):
        words.append("--allow-code")
    return f"boutbook {command} {as_typed(words)}".replace("\n", " ")
