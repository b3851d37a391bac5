"""The places in a book that can be referred to, and turning references into links."""

import re
from dataclasses import dataclass, field
from html import unescape

from markupsafe import Markup

from ...faults import Faults, Location, suggest
from ..templating.environment import Environment

_REFERENCE = re.compile(r'<a data-ref="([^"]*)" class="(ref|page|folio)">(.*?)</a>', re.DOTALL)
_SOURCE = 'data-source="'


@dataclass(frozen=True, slots=True)
class Place:
    id: str
    title: str
    where: Location
    number: str | None = None
    """A rule's number, such as 4.5. Other places are cited by page."""
    forms: tuple[str, ...] = ()
    """The other ways that a term is written."""


@dataclass(slots=True)
class Outline:
    environment: Environment
    places: dict[str, Place] = field(default_factory=dict)

    def add(self, place: Place, faults: Faults) -> None:
        if (first := self.places.setdefault(place.id, place)) is not place:
            faults.add(place.where, f'"{place.id}" is already the id of something at {first.where}')

    def resolve(self, markup: Markup, fallback: Location, *, linked: bool = True) -> Markup:
        """Fill in every reference. Outside the book there is nothing to link to, and no page."""
        faults = Faults()

        def cite(found: re.Match[str]) -> str:
            target, style, text = unescape(found[1]), found[2], Markup(found[3])
            place = self.places.get(target)
            if place is None:
                problem = (
                    f'the book has no rule or heading "{target}"{suggest(target, self.places)}'
                )
            elif not linked and not text and (style != "ref" or place.number is None):
                problem = f'"{target}" would be cited by its page, which only the book can do'
            else:
                return self.environment.call("citation", place, style, text, linked)
            faults.add(_source_before(found) or fallback, problem)
            return ""

        resolved = Markup(_REFERENCE.sub(cite, markup))
        faults.raise_any()
        return resolved


def _source_before(found: re.Match[str]) -> Location | None:
    _, seen, rest = found.string[: found.start()].rpartition(_SOURCE)
    return Location.parse(unescape(rest.partition('"')[0])) if seen else None
