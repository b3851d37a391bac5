"""Digests of rendered pages, to compare two editions without laying them out."""

import re
from base64 import b64decode
from collections import defaultdict
from functools import partial
from html.parser import HTMLParser

from markupsafe import Markup

from ...cache import digest
from ...lab.experiments.inquiry import quoted_from
from ...load.game import Game
from ...render.assets import ROOT, asset_name, svg_url
from ...render.printable import Layout, Printable
from ...render.studio import page_studio
from ...render.svg_templates import is_svg_template, read_svg_template, render_svg_template

_INLINE_SVG_PREFIX = svg_url("")
_ASSET_URL = re.compile(rf"""(?:{re.escape(ROOT)}|{re.escape(_INLINE_SVG_PREFIX)})[^\s"'()<>]+""")
_PLACEHOLDER_SIZE_MM = 10.0


class Fingerprinter:
    """Digests an edition's pages. Its name, and source locations, do not affect the result."""

    def __init__(self, game: Game) -> None:
        self.game = game.with_values({})
        """A separate instance, whose template globals are replaced."""
        environment = self.game.once(page_studio).environment
        environment.offer(
            game={**environment.names["game"], "edition": ""},
            experiment=partial(quoted_from, game, game),
        )
        self._asset_digests: dict[str, str] = {}

    def digest_document(self, printable: Printable) -> str:
        """Digest the sections, the stylesheets and the files that they refer to."""
        styles = (self.digest_text(style.text) for style in printable.styles)
        return digest(self.digest_sections(printable), self.game.manifest.language, *styles)

    def digest_sections(self, printable: Printable) -> str:
        # Equal blocks get equal page breaks for any sizes, so real measurements are not needed.
        layout = Layout(defaultdict(lambda: 1), _measure_with_placeholders)
        pages = (section.markup for section in printable.sections)
        parsed = (_NormalizedHTML(page(layout) if callable(page) else page) for page in pages)
        return digest(*(self.digest_text("".join(page.tokens)) for page in parsed))

    def digest_text(self, text: str) -> str:
        """Digest `text`, with whitespace collapsed and each asset URL replaced by its content."""
        return digest(_ASSET_URL.sub(self._digest_asset, " ".join(text.split())))

    def _digest_asset(self, match: re.Match[str]) -> str:
        if (url := match[0]) not in self._asset_digests:
            self._asset_digests[url] = self._digest_url(url)
        return self._asset_digests[url]

    def _digest_url(self, url: str) -> str:
        if url.startswith(_INLINE_SVG_PREFIX):
            content = b64decode(url.removeprefix(_INLINE_SVG_PREFIX))
            return self.digest_text(content.decode("latin-1"))
        if not (path := self.game.folders.find(asset_name(url) or "")):
            return url
        content = path.read_bytes()
        if path.suffix.lower() == ".svg" and is_svg_template(content):
            content = render_svg_template(self.game, read_svg_template(content, path))
        return digest(content)


def _measure_with_placeholders(markup: Markup) -> list[float]:
    return [_PLACEHOLDER_SIZE_MM] * _NormalizedHTML(markup).measured_element_count


class _NormalizedHTML(HTMLParser):
    """The tags and text of `markup`, without what depends on how its source was wrapped."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.tokens: list[str] = []
        self.measured_element_count = 0
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value for name, value in attrs if name != "data-source"}
        self.measured_element_count += "data-measure" in attributes
        if tag != "x-space":
            self.tokens.append(f"<{tag} {attributes}>")

    def handle_endtag(self, tag: str) -> None:
        if tag != "x-space":
            self.tokens.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        self.tokens.append(data)
