"""A press that leaves its type standing, and sets again only the sections that have changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from ..faults import Fault, Faults
from ..load.game import Game
from ..load.text import Source
from ..render.printable import Printable
from ..render.studio import Studio
from .forme import Copy, Forme
from .plate import Plate
from .press import Drawn, Press, fetcher_of
from .printed import Printed
from .supplies import Supplies
from .weasy import FontConfiguration


@dataclass(slots=True)
class _Kept:
    value: Any
    pictures: set[str]
    """The URLs that its layout looked up."""
    is_used: bool = True


class StandingPress(Press):
    """Prints one part again and again. The bytes are always those that a new press would give.

    Print each edition of the game within `taking_up`.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._kept: dict[object, _Kept] = {}
        """Measurements by their HTML, formes by their copy, plates by their formes and the pages
        that those cite, and PDFs by their plates."""
        self._placed: set[str] = set()
        self._start_afresh(())

    @contextmanager
    def taking_up(self, game: Game) -> Iterator[None]:
        """If all goes well, forget afterwards whatever this edition had no use for."""
        self.game, self._studio, self.warnings = game, game.once(Studio), Faults()
        changed = self._supplies.restock(fetcher_of(game))
        if not self._supplies.are_only_placed(changed):
            self._start_afresh(())
        self._drop_pictures(lambda url, found: found is None or url in changed)
        self._kept = {k: v for k, v in self._kept.items() if changed.isdisjoint(v.pictures)}
        for kept in self._kept.values():
            kept.is_used = False
        yield
        self._kept = {key: kept for key, kept in self._kept.items() if kept.is_used}
        placed = {url for kept in self._kept.values() for url in kept.pictures}
        self._drop_pictures(lambda url, _: url.startswith("data:") and url not in placed)

    def print(self, printable: Printable, *arguments: Any, **options: Any) -> Printed:
        if tuple(printable.styles) != self._dress:
            self._start_afresh(printable.styles)
        return super().print(printable, *arguments, **options)

    def _start_afresh(self, styles: Sequence[Source]) -> None:
        """A font can't be taken out of a configuration, and any style may have added one."""
        if self._styles:
            self._fonts, self._styles = FontConfiguration(), {}
        self._dress = tuple(styles)
        self._supplies = Supplies(fetcher_of(self.game))
        self._fetcher, self._pictures = self._supplies.fetcher, self._supplies
        self._kept = {}

    def _keep(self, key: object, make: Callable[[], object]) -> Any:
        if key not in self._kept:
            self._placed = set()
            self._kept[key] = _Kept(make(), self._placed)
        self._kept[key].is_used = True
        return self._kept[key].value

    def _lay_out(
        self, text: str, styles: Sequence[Source], *more: Any
    ) -> tuple[Any, Any, list[str]]:
        with self._supplies.placing(self._placed):
            return super()._lay_out(text, styles, *more)

    def _measure(self, text: str, styles: Sequence[Source]) -> list[float]:
        return list(self._keep(text, lambda: Press._measure(self, text, styles)))

    def _set(self, copy: Copy, styles: Sequence[Source]) -> Forme:
        forme: Forme = self._keep(copy, lambda: Press._set(self, copy, styles))
        return forme

    def _draw(
        self, formes: Sequence[Forme], numbers: Mapping[str, int], printable: Printable
    ) -> Drawn:
        cited = frozenset((each, numbers.get(each)) for forme in formes for each in forme.cites)
        key = (*formes, cited, printable.tagged)
        drawn: Drawn = self._keep(key, lambda: Press._draw(self, formes, numbers, printable))
        return drawn

    def _write(
        self, printable: Printable, formes: Sequence[Forme], plates: Sequence[Plate]
    ) -> tuple[bytes, Sequence[Fault]]:
        pdf, faults = self._keep(
            tuple(plates), lambda: Press._write(self, printable, formes, plates)
        )
        return pdf, faults

    def _clear_away(self) -> None:
        """The pictures stand too."""
