"""SVG files that are Jinja templates, so that a drawing follows `rules.yaml`."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from ..faults import Location
from ..load.game import Game
from ..load.sandbox import Sandbox, located
from ..load.text import Source, clean_xml, read_text
from .studio import page_studio
from .templating.filters import FILTERS
from .templating.grammar import Grammar

_TEMPLATE_MARKER = re.compile(rb"\A\s*\{[%#]|\{[{%][^{}]*?(?<![\w.])(?:rules|theme|game)[.\[]")
"""A tag before the root element, or one that reads the game. No other braces are significant."""
_XML_DECLARATION = re.compile(r"<\?xml\s[^>]*>")
_TRIGONOMETRY = {
    "sin": lambda degrees: round(math.sin(math.radians(degrees)), 12),
    "cos": lambda degrees: round(math.cos(math.radians(degrees)), 12),
}


def is_svg_template(content: bytes) -> bool:
    return _TEMPLATE_MARKER.search(clean_xml(content)) is not None


def find_svg_templates(game: Game) -> Iterator[Source]:
    """Yield the source of each SVG template in the game's directories."""
    for path in game.folders.glob("**/*.[sS][vV][gG]").values():
        if is_svg_template(content := path.read_bytes()):
            yield read_svg_template(content, path)


def read_svg_template(content: bytes, path: Path) -> Source:
    text = read_text(path)
    # The output is UTF-8 whatever the file's encoding, and tags may precede the declaration.
    return Source(_XML_DECLARATION.sub("", text, count=1), Location.of(path, 1))


def render_svg_template(game: Game, source: Source) -> bytes:
    """Return the SVG as UTF-8. Raise `ContentError` at the line of a failing expression."""
    names = game.once(page_studio).environment.names | _TRIGONOMETRY
    with located(source.where):
        return game.once(_create_sandbox).snippet(source).render(names).encode()


def _create_sandbox(game: Game) -> Sandbox:
    sandbox = Sandbox(autoescape=True)
    sandbox.filters.update(FILTERS | game.once(Grammar).filters)
    return sandbox
