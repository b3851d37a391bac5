"""The games that installed packages offer. Finding them runs none of a package's code."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

GROUP = "boutbook.games"


class Offer(NamedTuple):
    """An entry point, `id = package`: the game's folder lies in that package, and has that name."""

    id: str
    package: str
    by: str
    """The distribution, as pip names it."""

    def places(self) -> list[Path]:
        """Where the folder could be. Only a namespace package gives more than one."""
        top, *inner = names = self.package.split(".")
        spec = find_spec(top) if all(map(str.isidentifier, names)) else None
        homes = (spec and spec.submodule_search_locations) or ()
        return [Path(home, *inner, self.id).resolve() for home in homes]


def offers() -> Iterator[Offer]:
    # It is slow to import, and most runs name a built-in game or a folder.
    from importlib.metadata import distributions

    seen = set()
    for distribution in distributions():
        try:
            entries = distribution.entry_points.select(group=GROUP)
        except TypeError, ValueError, OSError:
            # One package's garbled metadata must not hide the games of the others.
            continue
        if entries and (name := distribution.name) not in seen:
            seen.add(name)
            yield from (Offer(entry.name, entry.value, name) for entry in entries)
