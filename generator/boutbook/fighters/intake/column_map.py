"""The file of `--columns`: lines of `heading: field`, `column K: field` or `heading: skip`."""

from collections.abc import Mapping
from pathlib import Path

from ...faults import Faults, Location, suggest
from ...load.game import Game
from ...load.text import Source, decode_text, read_bytes
from ...load.validation import validate
from ...load.versions import KEY, as_version, readable
from ...load.yaml_reader import parse_document, unpasted
from ..spelling import folded
from .headings import Headings, Place

SKIP = "skip"

type ColumnMap = Mapping[str, Place | None]
"""Each folded heading's field, or None if its column is to be skipped."""


def read_column_map(game: Game, path: Path) -> ColumnMap:
    text = decode_text(read_bytes(path), Location.of(path), game.manifest.language)
    document = parse_document(Source(unpasted(text), Location.of(path, 1)))
    headings, faults = game.once(Headings), Faults()
    # With a field after it, and not a number, `format` is a heading like any other.
    if isinstance(document.data, dict) and as_version(document.data.get(KEY)) is not None:
        lines = readable(document).data.items()
        document = document.with_data({heading: name for heading, name in lines if heading != KEY})
    columns: dict[str, Place | None] = {}
    for heading, name in validate(dict[str, str | None], document).items():
        place = headings.place(name or "")
        if name and not place and folded(name) != SKIP:
            hint = suggest(name, [SKIP, *(place.key for place in headings.places)])
            advice = hint or f": after the heading and a colon, write a field or {SKIP}"
            faults.add(document.where(heading), f'there is no field "{name}"{advice}')
        elif columns.setdefault(folded(heading), place) != place:
            problem = 'this heading is much like an earlier one: name it by letter, as "column K"'
            faults.add(document.where(heading), problem)
    faults.raise_any()
    return columns
