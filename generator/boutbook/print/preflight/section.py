"""Running every check on one section, and tracing what they find to its source."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from xml.etree.ElementTree import Element

from ...faults import Fault, Location
from ...render.fonts.typefaces import Typefaces, missing_glyphs
from ..box_tree import Box, attribute, descend, lettering, walk
from ..complaint import Complaint
from ..weasy import Page, boxes
from .contrast import weak_contrast
from .cuts import near_a_cut
from .margins import unprintable_ink
from .overflow import nearest_frame, overflow
from .page_marks import marks_of
from .resolution import coarse_pictures
from .type_size import small_text

_SOURCE = "data-source"


class Preflight:
    """Checks one section. `place` names the PDF that it is in, as in "rulebook".

    Sections that share a set of `causes` tell of each one only once between them.
    """

    def __init__(
        self,
        typefaces: Typefaces,
        root: Element,
        source: Location,
        place: str,
        causes: set[object] | None = None,
    ) -> None:
        self._typefaces, self._root, self._source, self._place = typefaces, root, source, place
        self._owners = dict(_owners(root, root))
        self._causes = set() if causes is None else causes
        self._pages: dict[Element, int] = {}

    def check(self, pages: Sequence[Page], first_page: int, smallest: float) -> Iterator[Fault]:
        printed: dict[Element, Counter[str]] = defaultdict(Counter)
        blamed = set()
        framed: dict[Element, int] = {}
        for number, page in enumerate(pages, first_page):
            fits = True
            for box, ancestors in walk(page):
                self._pages.setdefault(box.element, number)
                if isinstance(box, boxes.TextBox) and _is_authored(box, ancestors):
                    printed[self._owner(box)].update(_letters(box.text))
                is_frame = attribute(box, "data-frame") is not None
                if is_frame and framed.setdefault(box.element, number) != number:
                    if (box.element, "spill") not in blamed:
                        spilt = self._owner(_first_text(box))
                        yield self._fault(spilt, "this overflows its page", number - 1)
                    blamed.add((box.element, "spill"))
                    fits = False
                for kind, problem in self._flaws(box, ancestors):
                    fits = fits and kind != "overflow"
                    # One overlong card would otherwise be reported line by line.
                    frame = nearest_frame(ancestors)
                    culprit = frame.element if frame and kind == "overflow" else self._owner(box)
                    if (culprit, kind) not in blamed:
                        blamed.add((culprit, kind))
                        yield self._fault(self._owner(box), problem, number)
            yield from self._on_paper(page, number, fits, smallest)
        yield from self._lost_or_doubled(printed)

    def trace(self, complaint: Complaint) -> Fault | None:
        """The fault, at the element of this section that it is about, if there is one."""
        for element, owner in self._owners.items():
            if complaint.is_about(element):
                return self._fault(owner, str(complaint), self._pages.get(element))
        return None

    def _on_paper(self, page: Page, number: int, fits: bool, smallest: float) -> Iterator[Fault]:
        marks = marks_of(page)
        flaws = [*small_text(marks, smallest), *coarse_pictures(marks)]
        # What overflows lands on cuts, margins and other colours, and is mended all at once.
        if fits:
            flaws += [*unprintable_ink(marks, page), *near_a_cut(marks), *weak_contrast(marks)]
        for mark, cause, problem, warning in flaws:
            if cause not in self._causes:
                self._causes.add(cause)
                yield self._fault(self._owner(mark.setting.box), problem, number, warning)

    def _owner(self, box: Box) -> Element:
        return self._owners.get(box.element, self._root)

    def _fault(
        self, owner: Element, problem: str, page: int | None = None, warning: bool = False
    ) -> Fault:
        page = page or self._pages.get(owner)
        source = owner.get(_SOURCE)
        where = Location.parse(source) if source else self._source
        context = [self._place, f"page {page}"] if page else [self._place]
        if where.file != self._source.file and self._source.line:
            context.append(f"made for {self._source}")
        return Fault(where, f"{problem} ({', '.join(context)})", warning)

    def _flaws(self, box: Box, ancestors: tuple[Box, ...]) -> Iterator[tuple[str, str]]:
        ours = [face.family for face in self._typefaces.faces]
        for text, families in lettering(box):
            if not text.strip():
                continue
            if families and families[0] not in ours:
                yield "glyph", system_font(families[0])
            elif lacking := self._typefaces.lacking(text, families or ours):
                yield "glyph", missing_glyphs(lacking)
        if problem := overflow(box, ancestors):
            yield "overflow", problem

    def _lost_or_doubled(self, printed: dict[Element, Counter[str]]) -> Iterator[Fault]:
        written: dict[Element, str] = defaultdict(str)
        for element, text in _texts(self._root):
            written[self._owners[element]] += text
        for owner, text in written.items():
            expected, opening = Counter(_letters(text)), " ".join(text.split())[:40]
            if expected - printed[owner]:
                yield self._fault(owner, f'layout lost text of the block "{opening}"')
            elif printed[owner] - expected:
                yield self._fault(owner, f'layout doubled text of the block "{opening}"')


def system_font(family: str) -> str:
    """What to say of a font that isn't ours. Another machine would print something else."""
    return f'text fell back on the system font "{family}": use Text, Plain, Label or Display'


def _first_text(top: Box) -> Box:
    texts = (box for box, _ in descend(top) if isinstance(box, boxes.TextBox) and box.text.strip())
    return next(texts, top)


def _owners(element: Element, owner: Element) -> Iterator[tuple[Element, Element]]:
    """Each element, with the nearest one at or above it that says where it was written."""
    owner = element if element.get(_SOURCE) else owner
    yield element, owner
    for child in element:
        yield from _owners(child, owner)


def _texts(element: Element) -> Iterator[tuple[Element, str]]:
    """The text that should be printed just once. A table's head is repeated by design."""
    tag = element.tag
    if isinstance(tag, str) and tag not in ("head", "style", "thead") and not tag.endswith("}svg"):
        yield element, element.text or ""
        for child in element:
            yield from _texts(child)
            yield element, child.tail or ""


def _is_authored(box: Box, ancestors: Iterable[Box]) -> bool:
    """Whether text comes from the markup, and not from CSS, a table's head or a lost picture."""
    tags = [each.element_tag or "" for each in (*ancestors, box)]
    return not any("::" in tag or tag in ("thead", "img") for tag in tags)


def _letters(text: str) -> Iterator[str]:
    # Going through capitals makes `text-transform` harmless, even to a dotless ı.
    return filter(str.isalnum, text.upper().casefold())
