"""Laying out one part, checking it, and writing it as a PDF."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from ..collector import seldom_collecting
from ..faults import ContentError, Fault, Faults, Location
from ..load.game import Game
from ..load.limits import LimitError
from ..load.text import Source
from ..render.assets import ROOT
from ..render.printable import Layout, Printable, Section
from ..render.studio import Studio
from .binding import bind
from .box_tree import MM, attribute, walk
from .complaint import Complaint
from .fetcher import Fetcher
from .forme import Copy, Forme, Stone
from .line_art.pictures import LineArtFetcher
from .listener import PrintingError, complaints
from .page_numbers import cited_in, write_page_numbers
from .parsing import Style, counters_of, parsed_html, shared_style
from .plate import Plate, make_plate
from .preflight import Preflight, system_font
from .printed import Printed
from .shortcuts import Shortcuts
from .spread import spread
from .weasy import FontConfiguration, Page, SVGImage, clock_stopped


def fetcher_of(game: Game) -> Fetcher:
    return (LineArtFetcher if game.low_ink else Fetcher)(game.folders, game)


@dataclass(frozen=True, slots=True, eq=False)
class Drawn:
    plate: Plate
    faults: Sequence[Fault]


class Press:
    """Prints a game's parts. They share its fonts, parsed styles and pictures."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._studio = game.once(Studio)
        self._fetcher = fetcher_of(game)
        self._fonts = FontConfiguration()
        self.warnings = Faults()
        """Of all that it has printed."""
        self._styles: dict[Source, tuple[Any, list[Fault]]] = {}
        self._pictures: dict[str, Any] = {}
        self._shortcuts = Shortcuts(redrawn=game.low_ink)

    @seldom_collecting()
    def print(
        self,
        printable: Printable,
        place: str,
        on_section: Callable[[], object] = lambda: None,
        on_pages: Callable[[Sequence[Page]], object] | None = None,
    ) -> Printed:
        """Raise every fault that preflight finds, or else return the PDF."""
        faults = Faults(fault for source in printable.styles for fault in self._style(source)[1])
        numbers: dict[str, int] = {}
        formes, pages = [], list[Page]()
        drawn: dict[Forme, Drawn] = {}
        """By the first forme on each plate."""
        stone = Stone(apart=printable.is_book)
        for section, _, forme in self._formes(printable, place, numbers):
            faults += [*forme.faults, *_too_long(section, len(forme.anchors), place)]
            formes.append(forme)
            pages += forme.document.pages if on_pages else ()
            stone.add(forme)
            for ready in () if faults.errors else stone.take(knowing=numbers.keys()):
                drawn[ready[0]] = self._draw(ready, numbers, printable)
            on_section()
        faults.raise_any()
        # An anchor that is nowhere is left for WeasyPrint to log.
        drawn |= {rest[0]: self._draw(rest, numbers, printable) for rest in stone.take()}
        if on_pages:
            on_pages(pages)

        in_order = [drawn[forme] for forme in formes if forme in drawn]
        faults += (fault for each in in_order for fault in each.faults)
        faults.raise_any()
        pdf, found = self._write(printable, formes, [each.plate for each in in_order])
        faults += found
        faults.raise_any()
        self.warnings += faults
        self._clear_away()
        return Printed(pdf, sum(len(forme.anchors) for forme in formes))

    def html_of(self, printable: Printable, place: str) -> str:
        """The whole as one document, to study. Only the press can finish what must be measured."""
        return printable.wrap(
            Markup().join(each for _, each, _ in self._formes(printable, place, {}))
        )

    def _formes(
        self, printable: Printable, place: str, numbers: dict[str, int]
    ) -> Iterator[tuple[Section, Markup, Forme]]:
        """Set each section in turn, and add the page of each of its anchors to `numbers`."""
        styles, first, causes = printable.styles, 1, frozenset[object]()
        for section in printable.sections:
            layout = Layout(
                numbers, lambda each: self._measure(printable.wrap(each), styles), first
            )
            with _blaming(section.source, place):
                markup = section.markup(layout) if callable(section.markup) else section.markup
                html, smallest = printable.wrap(markup), printable.smallest_type
                forme = self._set(
                    Copy(html, first, section.source, place, smallest, causes), styles
                )
            self._drop_drawings()
            for number, anchors in enumerate(forme.anchors, first):
                numbers |= {anchor: number for anchor in anchors if anchor not in numbers}
            first, causes = first + len(forme.anchors), forme.causes
            yield section, markup, forme

    def _set(self, copy: Copy, styles: Sequence[Source]) -> Forme:
        html, document, heard = self._lay_out(copy.html, styles, _start(copy.first_page))
        causes = set(copy.causes)
        preflight = Preflight(
            self._studio.typefaces, html.etree_element, copy.source, copy.place, causes
        )
        # A value such as a colour is worked out only when preflight first asks for it.
        with self._listening(styles) as later:
            faults = list(preflight.check(document.pages, copy.first_page, copy.smallest_type))
        faults += _traced([*heard, *later], [preflight], styles, copy.source, copy.place)
        self._spread(document)
        anchors = [list(page.anchors) for page in document.pages]
        cites = cited_in(html.etree_element)
        return Forme(copy, document, anchors, cites, preflight, faults, frozenset(causes))

    def _draw(
        self, formes: Sequence[Forme], numbers: Mapping[str, int], printable: Printable
    ) -> Drawn:
        """Fill in their page references, make their plate, and let their boxes go."""
        styles, start, place = printable.styles, formes[0].copy.source, formes[0].copy.place
        documents = [forme.document or self._set_again(forme.copy, styles) for forme in formes]
        for forme in formes:
            forme.document = None
        whole = documents[0].copy(page for document in documents for page in document.pages)
        for page in whole.pages if any(forme.cites for forme in formes) else ():
            write_page_numbers(page, numbers)
        with _blaming(start, place), complaints() as heard, self._shortcuts.writing(heard):
            plate = make_plate(whole, tagged=printable.tagged)
        self._drop_drawings()
        preflights = [forme.preflight for forme in formes]
        return Drawn(plate, [*_traced(heard, preflights, styles, start, place)])

    def _set_again(self, copy: Copy, styles: Sequence[Source]) -> Any:
        _, document, _ = self._lay_out(copy.html, styles, _start(copy.first_page))
        self._spread(document)
        self._drop_drawings()
        return document

    def _write(
        self, printable: Printable, formes: Sequence[Forme], plates: Sequence[Plate]
    ) -> tuple[bytes, Sequence[Fault]]:
        start, place = formes[0].copy.source, formes[0].copy.place
        with _blaming(start, place), complaints() as heard, clock_stopped():
            pdf = bind(plates, printable.duplex)
        preflights = [forme.preflight for forme in formes]
        faults = Faults(_traced(heard, preflights, printable.styles, start, place))
        # A drawing may inherit its fonts, so only the plates show all that were taken.
        for family in self._borrowed_fonts(plates):
            faults.add(start, f"{system_font(family)} ({place})")
        if self.game.low_ink and not faults.errors:
            from .line_art.pages import as_line_art  # It needs pypdf, which is slow to import.

            theme = self.game.manifest.theme
            pdf = as_line_art(pdf, kept=(theme.red, theme.blue))
        return pdf, faults

    def _spread(self, document: Any) -> None:
        for page in document.pages:
            spread(page, self._pictures)

    def _drop_drawings(self) -> None:
        """Sections share no SVG: one holds on to a whole layout, and drawing it changes it."""
        self._drop_pictures(lambda _, found: isinstance(found, SVGImage))

    def _clear_away(self) -> None:
        # Those of one part are seldom in the next, and a club's portraits would pile up.
        self._pictures.clear()

    def _drop_pictures(self, unwanted: Callable[[str, object], bool]) -> None:
        for url in [url for url, found in self._pictures.items() if unwanted(url, found)]:
            del self._pictures[url]

    def _lay_out(
        self, text: str, styles: Sequence[Source], *more: Any
    ) -> tuple[Any, Any, list[str]]:
        """The parsed HTML, its pages, and what WeasyPrint logged about them."""
        html = parsed_html(text, self._fetcher)
        sheets = [*(self._style(source)[0] for source in styles), *more]
        with self._listening(styles) as heard:
            document = html.render(
                self._fonts, counters_of(sheets), stylesheets=sheets, cache=self._pictures
            )
        # The cache would remember a picture that failed, and keep quiet about it the next time.
        self._drop_pictures(lambda _, found: found is None)
        return html, document, heard

    @contextmanager
    def _listening(self, styles: Sequence[Source]) -> Iterator[list[str]]:
        with complaints() as heard, self._shortcuts.laying_out((self._fonts, *styles), heard):
            yield heard

    def _measure(self, text: str, styles: Sequence[Source]) -> list[float]:
        _, document, _ = self._lay_out(text, styles)
        heights: dict[object, float] = {}
        for page in document.pages:
            for box, _ in walk(page):
                if (side := attribute(box, "data-measure")) is not None:
                    length = box.border_width() if side == "width" else box.border_height()
                    heights.setdefault(box.element, length / MM)
        return list(heights.values())

    def _style(self, source: Source) -> tuple[Any, list[Fault]]:
        """The parsed style, and what is wrong with it."""
        if source not in self._styles:
            if shared := shared_style(source.text):
                return shared, []
            with _blaming(source.where, "styles"), complaints() as heard:
                style = Style(
                    string=source.text,
                    base_url=ROOT,
                    url_fetcher=self._fetcher,
                    font_config=self._fonts,
                )
            faults = []
            for complaint in map(Complaint, heard):
                stated = Fault(Location(source.where.file, complaint.line), str(complaint))
                faults.append(stated if complaint.line else complaint.in_styles([source]) or stated)
            self._styles[source] = style, faults
        return self._styles[source]

    def _borrowed_fonts(self, plates: Sequence[Plate]) -> list[str]:
        typefaces = self._studio.typefaces
        if typefaces.borrowed:
            # Pango finds a font for emoji by itself, whichever we offer.
            return []
        ours = {face.family for face in typefaces.faces}
        return sorted({font.family for plate in plates for font in plate.fonts.values()} - ours)


@contextmanager
def _blaming(where: Location, place: str) -> Iterator[None]:
    try:
        yield
    except (LimitError, PrintingError) as error:
        raise ContentError(Fault(where, f"{error} ({place})")) from error


def _traced(
    heard: Sequence[str],
    preflights: Sequence[Preflight],
    styles: Sequence[Source],
    fallback: Location,
    place: str,
) -> Iterator[Fault]:
    """Each line of WeasyPrint's log, at the markup or else the style that it is about."""
    for complaint in map(Complaint, heard):
        in_markup = next(filter(None, (each.trace(complaint) for each in preflights)), None)
        yield in_markup or complaint.in_styles(styles) or Fault(fallback, f"{complaint} ({place})")


def _start(page: int) -> Any:
    """The style that makes a section's first page this one of the whole."""
    side = "right" if page % 2 else "left"
    text = f"html {{ break-before: {side} }} @page :first {{ counter-reset: page {page} }}"
    return Style(string=text)


def _too_long(section: Section, pages: int, place: str) -> list[Fault]:
    if section.pages is None or pages <= section.pages:
        return []
    return [
        Fault(section.source, f"this overflows onto {pages} pages, of {section.pages} ({place})")
    ]
