"""The names of a kit's parts. It imports nothing heavy, so that a command's help can list them."""

from enum import StrEnum


class Part(StrEnum):
    """The files of a kit, in the order that they are printed. `render/parts.py` makes each."""

    RULEBOOK = "rulebook"
    SHEET = "sheet"
    ROSTER = "roster"
    MAP = "map"
    CARDS = "cards"
    TOKENS = "tokens"
    KIT = "kit"
