"""The fields of a schema laid out flat, and the headings that name them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import product

from ...load.game import Game
from ..schema import Field, Kind, read_schema
from ..spelling import Spelling, by_spelling, folded

_ASIDE = re.compile(r"[(\[](?:optional|required|[^()\[\]]*\d[^()\[\]]*)[)\]]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Place:
    """A field that a cell can hold."""

    path: tuple[str, ...]
    spec: Field = field(compare=False)
    label: str = field(compare=False)
    names: tuple[list[str], ...] = field(compare=False)
    """What each step of its path answers to."""
    required: bool = field(compare=False)

    @property
    def key(self) -> str:
        return ".".join(self.path)


class Headings:
    """Get it with `game.once(Headings)`."""

    def __init__(self, game: Game) -> None:
        record = game.once(read_schema).record
        self.places = list(_places(game.once(Spelling), record))
        self._by_spelling = by_spelling(
            ((place.key, place) for place in self.places),
            ((name, place) for place in self.places for name in _full_names(place)),
            ((name, place) for place in self.places for name in _loose_names(place, record.label)),
        )

    def place(self, heading: str) -> Place | None:
        """The field that a heading names, perhaps with a list's number, or "(2 to 5)", after it."""
        heading = heading[:1000]
        for spelling in (folded(heading), folded(_ASIDE.sub("", heading))):
            if place := self._by_spelling.get(spelling):
                return place
            place = self._by_spelling.get(spelling.rstrip("0123456789"))
            if place and place.spec.kind is Kind.LIST:
                return place
        return None


def find_misspelled(heading: str, labels: Iterable[str]) -> str | None:
    """Return the label from which `heading` differs by about one letter in seven, or less."""
    spelling = folded(heading[:200])
    candidates = {folded(label): label for label in labels}
    matches = get_close_matches(spelling, candidates, n=1, cutoff=0.85)
    # A longer heading, such as "Stamina left" or "Weapon 2", is another column.
    if matches and spelling.removeprefix(matches[0]) in (spelling, "s"):
        return candidates[matches[0]]
    return None


def singular(name: str) -> str:
    return re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", name))


def _places(spelling: Spelling, record: Field, outer: Place | None = None) -> Iterator[Place]:
    for key, spec in record.fields.items():
        label, names = spelling.label(key, spec), spelling.names(key, spec)
        if spec.kind is Kind.LIST:
            names += [singular(name) for name in names]
        place = Place((key,), spec, label, (names,), not spec.optional)
        if outer:
            path, label = (*outer.path, key), f"{outer.label} {label.lower()}"
            place = Place(path, spec, label, (*outer.names, names), place.required & outer.required)
        yield from _places(spelling, spec, place) if spec.kind is Kind.RECORD else [place]


def _full_names(place: Place) -> Iterator[str]:
    for steps in product(*place.names):
        yield from (" ".join(steps), " ".join(reversed(steps)))


def _loose_names(place: Place, noun: str) -> Iterator[str]:
    """An inner field by itself, a record for its own name, and the likes of "Fighter name"."""
    *outer, own = place.names
    owners = outer[-1] if outer else [noun, "fighter"]
    yield from own if outer else map(" ".join, product(owners, own))
    if place.path[-1] == "name":
        yield from owners
