"""A list of free text in one cell or one answer. Rosters are kept, so this is a stored format.

Its items are parted by semicolons or lines or, if it has neither, by commas. An item that is wholly
in double quotes is taken as it stands, with `""` for each quote within it.
"""

import re
from collections.abc import Sequence

NOTHING = {"", "-", "–", "—", "none", "no", "n/a", "na", "null", "false"}
"""What people write where they have no answer."""
_NAMES = ("Na", "Null")
MOST_PARTS = 1000
"""Whatever comes after so many is left in one piece, for the schema to refuse."""

_QUOTED = r'"(?:[^"]++|"")*+"'


def is_placeholder(text: str) -> bool:
    """Return whether `text` means "no answer". `NA` and `na` do, but `Na` is a name."""
    return text.casefold() in NOTHING and text not in _NAMES


def read_items(text: str) -> list[str]:
    parted = any(re.search(r"[;\n]", mark) for mark in _split(text, ",;\n")[::2])
    marks = ";\n" if parted else ","
    *pieces, rest = _split(text, marks)
    parts = [part.strip() for part in (*pieces[1::2], rest.strip(marks))]
    return [_unquoted(part) for part in parts if not is_placeholder(part)]


def written_items(items: Sequence[str]) -> str:
    """Text that reads back as these items. It has quotes only if it must."""
    plain = "; ".join(items) or "-"
    return plain if read_items(plain) == list(items) else "; ".join(map(_quoted, items))


def _split(text: str, marks: str) -> list[str]:
    """The marks and the items by turns, with marks first and last."""
    item = rf"[^\S\n]*+{_QUOTED}[^\S\n]*+(?![^{marks}])|[^{marks}]+"
    return re.split(f"({item})", text, maxsplit=MOST_PARTS)


def _unquoted(part: str) -> str:
    return part[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, part) else part


def _quoted(item: str) -> str:
    is_plain = item.casefold() not in NOTHING and not re.search('[,;"]', item)
    return item if is_plain else '"' + item.replace('"', '""') + '"'
