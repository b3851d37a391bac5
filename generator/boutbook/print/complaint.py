"""A line of WeasyPrint's log. It seldom says where its cause was written, so we search for that."""

import re
from collections.abc import Sequence
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from ..faults import Fault, Location
from ..load.text import Source
from ..render.assets import ROOT

_QUOTED = re.compile(r"`(.+?)`|'(.+?)'|stylesheet at (\S+?):?\s|anchor (#\S+)")
_DATA_URL = re.compile(r"data:[^\s'#]{40,}")
_RASTER_SIZE = re.compile(r"#raster=[\d.,]*")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_POSITION = re.compile(r" at (\d+):\d+")


class Complaint:
    def __init__(self, logged: str) -> None:
        text = _DATA_URL.sub("a drawing", _RASTER_SIZE.sub("", logged)).replace(ROOT, "")
        position, quoted = _POSITION.search(text), _QUOTED.search(text)
        self.line = int(position[1]) if position else None
        """Counted within a stylesheet, or within a `style` attribute."""
        self._clue = unquote(quoted[quoted.lastindex or 0]).strip() if quoted else ""
        if data := _DATA_URL.search(logged):
            self._clue = data[0]
        self._text = unquote(_POSITION.sub("", text)).replace("ValueError: ", "").rstrip(":. ")

    def __str__(self) -> str:
        return self._text

    def is_about(self, element: Element) -> bool:
        return any(self._is_in(element.get(name, "")) for name in ("src", "href", "style"))

    def in_styles(self, styles: Sequence[Source]) -> Fault | None:
        """The fault, at the first line to mention its cause. The game's styles come first."""
        for style in reversed(styles):
            code = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), style.text)
            for number, line in enumerate(code.split("\n"), 1):
                if self._is_in(line) or (number == self.line and self._is_a_variable_in(line)):
                    return Fault(Location(style.where.file, number), self._text)
        return None

    def _is_a_variable_in(self, line: str) -> bool:
        """What is quoted is the value that a `var()` came to, and not what was written."""
        name = re.escape(self._clue.partition(":")[0])
        return bool(name and re.search(rf"{name}\s*:[^;}}]*var\(", line, re.IGNORECASE))

    def _is_in(self, text: str) -> bool:
        return bool(self._clue) and self._clue in unquote(text)
