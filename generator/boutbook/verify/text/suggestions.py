"""Formats a typed number, its replacement and its mark for a message."""

import re
from pathlib import Path

from ...faults import Cell, Location
from ...load.game import Game
from .intended_numbers import IntendedNumbers
from .number_sources import PlainText
from .numerals import Numeral
from .texts import BOOK, Form, Text, authored
from .values import Value
from .wording import Wording

_LITERAL_KEYS = {
    ("game.yaml", "tagline"),
    ("cards.yaml", "decks", "name"),
    ("maps.yaml", "maps", "name"),
}
_MARKDOWN_PARTS = (BOOK, "cards.yaml", "glossary.yaml", "rulings.yaml")
_NOT_MARKDOWN = re.compile(r"^[ \t>]*:::.*|\{[{%].*?(?:[}%]\}|$)|^[^{]*[}%]\}|!\[[^]]*|`[^`]*`")
"""A block title, a Jinja tag or the part of one on this line, alt text, or a code span."""


def quote_numeral(wording: Wording, numeral: Numeral) -> str:
    """Return the number with its dice prefix and its unit: "D6", "4+" or "2 SP"."""
    words = wording.words
    before = re.findall(r"[A-Za-z]*$", words[max(numeral.start - 2, 0) : numeral.start])[0]
    after = re.findall(r"^(?:[+″°%]|[ -]?[^\W\d]+)?", words[numeral.end : numeral.end + 30])[0]
    return f"{before}{numeral.typed}{after}"


def format_replacement(game: Game, wording: Wording, numeral: Numeral, value: Value) -> str:
    """Return the `{{ … }}` that prints `value` in the style of `numeral`."""
    filters = ""
    if not isinstance(value.quantity, str):
        needs_number = value.quantity < 0 or value.quantity % 1
        filters = numeral.filters or ("|number" if needs_number else "")
    return f"{{{{ {_format_expression(game, wording, value)}{filters} }}}}"


def format_mark(game: Game, wording: Wording, numeral: Numeral) -> str:
    """Return the instruction that marks `numeral` as intended, in a form that works there."""
    if _supports_span(wording, numeral) and not is_inherited(game, wording.where(numeral.start)):
        return f"write [{numeral.typed}]{{.meant}}"
    return game.once(IntendedNumbers).format_entry(wording, numeral)


def supports_expression(text: Text) -> bool:
    """Return whether Jinja in `text` would be evaluated."""
    if isinstance(text, PlainText):
        return text.part == "cards.yaml" and not isinstance(text.source.where, Cell)
    keys = tuple(key for key in text.path if isinstance(key, str))
    return (text.part, *keys) not in _LITERAL_KEYS


def is_inherited(game: Game, where: Location) -> bool:
    """Return whether `where` is in a file of a game that `game` extends."""
    own_path = game.folders.own / game.once(IntendedNumbers).get_file_name(where)
    return Path(where.file).resolve() != own_path


def _supports_span(wording: Wording, numeral: Numeral) -> bool:
    """Return whether `numeral` is in inline Markdown, outside any expression or block title."""
    text = wording.text
    if isinstance(text, PlainText) or text.form is not Form.PROSE:
        return False
    if text.part not in _MARKDOWN_PARTS or text.path[-1:] == ("name",):
        return False
    line_index = (wording.where(numeral.start).line or 1) - (text.source.where.line or 1)
    line = "".join(text.source.text.split("\n")[line_index : line_index + 1])
    return not any(numeral.typed in match[0] for match in _NOT_MARKDOWN.finditer(line))


def _format_expression(game: Game, wording: Wording, value: Value) -> str:
    """On a card that is made for each row of a table, the row is `item`."""
    text = wording.text
    for each in authored(game).texts:
        if (each.part, each.path) == (text.part, (*text.path[:-1], "each")):
            table = each.source.text.strip("{} \n")
            row = rf"(?<=^{re.escape(table)})(\.\w+|\[[^]]*\])"
            return re.sub(row, "[item]", value.expression)
    return value.expression
