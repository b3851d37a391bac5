"""The licence paragraphs that follow the book's credits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...faults import Location
from ...load.game import Game
from ...load.licences import list_licences


@dataclass(frozen=True, slots=True)
class LicenceParagraph:
    lines: list[str]
    """Plain text: neither Markdown nor Jinja."""
    where: Location
    parent_title: str | None
    """Of the extended game, if the licence is that game's."""
    is_first: bool
    """Whether it starts its licence."""


def list_licence_paragraphs(game: Game) -> Iterator[LicenceParagraph]:
    """Yield each game's `licence` or, if it has none, the text of its licence files."""
    for licence in list_licences(game):
        is_first, parent_title = True, licence.title if licence.is_inherited else None
        for source in [licence.statement] if licence.statement else licence.files:
            for text in filter(str.strip, re.split(r"\n\s*\n", source.text)):
                # A file's line breaks are hard wrapping, and those of a YAML block are deliberate.
                lines = text.strip().split("\n") if licence.statement else [" ".join(text.split())]
                yield LicenceParagraph(lines, source.where, parent_title, is_first)
                is_first = False
