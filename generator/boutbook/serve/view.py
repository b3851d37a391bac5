"""All that the browser is shown at one moment, and how it hears of the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from secrets import token_hex
from threading import Condition
from typing import Any

from ..load.part import Part
from .notices import Notice
from .pages import Page


@dataclass(frozen=True, slots=True)
class Shown:
    """The last good printing of a part."""

    file: str
    pdf: bytes = field(repr=False)
    pages: Sequence[Page]
    facing: bool


@dataclass(frozen=True, slots=True)
class View:
    title: str
    names: Mapping[Part, str] = field(default_factory=dict)
    """Of all the game's parts, in order, whether or not they are printed yet."""
    parts: Mapping[Part, Shown] = field(default_factory=dict)
    mistakes: Sequence[Notice] = ()
    warnings: Sequence[Notice] = ()
    busy: bool = True
    progress: float = 0
    """How much of the work in hand is done, from 0 to 1."""
    version: str = field(default_factory=token_hex)
    """Not a count, so that a browser left open catches up with a new server."""

    def page(self, name: str) -> Page | None:
        pages = (page for shown in self.parts.values() for page in shown.pages)
        return next((page for page in pages if page.id == name), None)

    def pdf(self, file: str) -> bytes | None:
        return next((shown.pdf for shown in self.parts.values() if shown.file == file), None)

    def to_json(self) -> dict[str, object]:
        return {
            "version": self.version,
            "title": self.title,
            "busy": self.busy,
            "progress": self.progress,
            "parts": [self._part(part) for part in self.names],
            "mistakes": [notice.to_json() for notice in self.mistakes],
            "warnings": [notice.to_json() for notice in self.warnings],
        }

    def _part(self, part: Part) -> dict[str, object]:
        shown = self.parts.get(part)
        return {
            "id": part,
            "name": self.names[part],
            "file": shown and shown.file,
            "facing": bool(shown and shown.facing),
            "pages": [
                {"id": page.id, "gist": page.gist, "width": page.width, "height": page.height}
                for page in (shown.pages if shown else ())
            ],
        }


class Easel:
    """Holds the latest view, between the thread that builds and those that answer browsers."""

    def __init__(self, title: str) -> None:
        self.view = View(title)
        self.looked_at = ""
        """The part that a browser last had open."""
        self._changed = Condition()

    def show(self, **changes: Any) -> None:
        with self._changed:
            self.view = replace(self.view, **changes, version=token_hex())
            self._changed.notify_all()

    def after(self, version: str, patience: float) -> View:
        """The view, as soon as it is another than that version, or after so many seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self.view.version != version, patience)
            return self.view
