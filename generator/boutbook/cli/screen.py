"""Showing a match to the people who play it, within what their terminal can do."""

import os
import unicodedata
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from ..load.text import NOT_TEXT

_WIDEST = 100
_LEGEND = 36
"""The least room in which a legend reads well."""
_STAND_INS = {
    **dict(zip("‘’′“”″–—−─│·×█░", "'''\"\"\"----|.x#.", strict=True)),
    **dict.fromkeys("┌┐└┘├┤┬┴┼", "+"),
    "½": ".5",
}


class Screen:
    """One of the standard streams. All that goes to it is text: never markup, nor a control."""

    def __init__(self, *, stderr: bool) -> None:
        colourless = bool(os.environ.get("NO_COLOR"))
        self._console = Console(
            stderr=stderr,
            color_system=None if colourless else "auto",
            markup=False,
            emoji=False,
            highlight=False,
        )
        self._options = self._console.options.update_width(min(self._console.width, _WIDEST))
        self.plain = self._options.ascii_only
        """Whether its encoding may lack arrows and lines."""

    def show(self, *parts: RenderableType, indent: int = 0) -> None:
        for part in parts:
            padded = Padding.indent(part or " ", indent)
            for line in self._console.render_lines(padded, self._options):
                while line and not line[-1].text.strip():
                    line.pop()
                line[-1:] = [last._replace(text=last.text.rstrip()) for last in line[-1:]]
                safe = [Segment(self.writable(each.text), each.style) for each in line]
                self._console.print(Segments([*safe, Segment.line()]), crop=False)

    def show_position(self, board: RenderableType | None, legend: RenderableType) -> None:
        """The legend goes beside the board, if there is room."""
        self.show("")
        if board and self._console.measure(board).maximum + _LEGEND + 5 <= self._options.max_width:
            both = Table.grid(padding=(0, 3))
            both.add_column(no_wrap=True)
            both.add_row(board, legend)
            self.show(both, indent=2)
        else:
            self.show(*filter(None, [board, legend]), indent=2)

    def show_commentary(self, told: Iterable[tuple[str, str]]) -> None:
        for heading, sentence in told:
            if heading:
                self.show("", Text(heading, "yellow"))
            if sentence:
                self.show(sentence, indent=2)

    def writable(self, text: str) -> str:
        return "".join(map(self._writable, NOT_TEXT.sub("?", text)))

    def _writable(self, character: str) -> str:
        encoding = self._console.encoding
        if character.encode(encoding, "ignore"):
            return character
        bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return _STAND_INS.get(character) or bare or "?"
