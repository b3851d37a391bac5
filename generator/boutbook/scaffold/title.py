"""A new game's title, from the name of its folder."""

import json
import re
from pathlib import Path

from ..file_names import as_written
from ..load.game import Game
from ..render.fonts.typefaces import Typefaces

_LONGEST = 32
"""What a running head and a card's foot have room for."""


def title_for(folder: Path, like: Game) -> str:
    """As much of the name as a game's fonts can print. If that is none, the game's own title."""
    name = as_written(folder.resolve().name)
    name = "".join(each if each.isprintable() else " " for each in name)
    typefaces = Typefaces(like)
    lacking = {
        each for family in ("Text", "Plain", "Label") for each in typefaces.lacking(name, [family])
    }
    name = "".join(" " if each in lacking else each for each in name)
    words = re.findall(r"\S+" if " " in folder.name else r"[^\s_-]+", name)
    if name.islower():
        words = [word[0].title() + word[1:] for word in words]
    while len(words) > 1 and len(" ".join(words)) > _LONGEST:
        words.pop()
    title = " ".join(words)[:_LONGEST]
    return title if any(map(str.isalnum, title)) else like.title


def quoted(text: str) -> str:
    """As YAML, in which it is text whatever it looks like."""
    return json.dumps(text, ensure_ascii=False)
