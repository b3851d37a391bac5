"""Reading real PDFs, the kits that are read, and a tiny game to plant faults in."""

import ctypes
import re
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path

import pypdf
import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageFilter
from pypdfium2 import raw

from boutbook import ContentError, build, built_in_games, load_game
from boutbook.fighters.fighter import make_fighter

MM = 72 / 25.4
"""Points in a millimetre."""
DOTS = 4
SAMPLE = Path(__file__).parents[3] / "samples" / "saltwick"


class Tag:
    """A structure element. Its kids are tags, and the words of its marked content."""

    def __init__(self, entry, words):
        self.entry, self.name = entry, entry["/S"][1:]
        self.attributes = entry.get("/A", {})
        self.kids, self.marks = [], []
        for kid in (each.get_object() for each in entry["/K"]):
            if isinstance(kid, int) or "/MCID" in kid:
                holder, mark = (entry, kid) if isinstance(kid, int) else (kid, kid["/MCID"])
                self.marks.append((holder.raw_get("/Pg").idnum, mark))
                self.kids.append(words[self.marks[-1]])
            elif "/S" in kid:
                self.kids.append(Tag(kid, words))

    def __str__(self):
        return f" {self.entry['/Alt']} " if "/Alt" in self.entry else "".join(map(str, self.kids))

    @property
    def text(self):
        return " ".join(str(self).split())

    def all(self, pattern=".*"):
        found = [self] if re.fullmatch(pattern, self.name) else []
        return found + [t for kid in self.kids if isinstance(kid, Tag) for t in kid.all(pattern)]

    def texts(self, pattern):
        return [tag.text for tag in self.all(pattern)]


class Pdf:
    """A PDF as a reader sees it. Pages count from 0, and lengths are in millimetres."""

    def __init__(self, path):
        self.bytes = Path(path).read_bytes()
        self.reader = pypdf.PdfReader(path)
        self._document = pdfium.PdfDocument(self.bytes)
        self._pages = list(self._document)
        self._texts = [page.get_textpage() for page in self._pages]

    def __len__(self):
        return len(self._pages)

    @cached_property
    def pages(self):
        """The words of each page. PDFium marks a hyphen that ends a line with U+FFFE."""
        texts = (text.get_text_range().replace("\ufffe", "-") for text in self._texts)
        return [" ".join(text.split()) for text in texts]

    @property
    def text(self):
        return " ".join(self.pages)

    @cached_property
    def structure_tree(self):
        """Only the spaces that the PDF holds count, and not those that PDFium guesses at."""
        words = defaultdict(str)
        for page, drawn in zip(self.reader.pages, pdfium.PdfDocument(self.bytes), strict=True):
            text = drawn.get_textpage()
            for index in range(text.count_chars()):
                if not raw.FPDFText_IsGenerated(text, index):
                    mark = raw.FPDFPageObj_GetMarkedContentID(
                        raw.FPDFText_GetTextObject(text, index)
                    )
                    letter = chr(raw.FPDFText_GetUnicode(text, index))
                    words[page.indirect_reference.idnum, mark] += letter
        return Tag(self.reader.root_object["/StructTreeRoot"]["/K"], words)

    def size(self, page):
        return tuple(side / MM for side in self._pages[page].get_size())

    def bookmarks(self):
        """Each one's depth, title and page."""
        marks = self._document.get_toc()
        return [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in marks]

    def links(self):
        """Each inner link's page, the words under it, and the page that it leads to."""
        targets, found = self.reader.named_destinations, []
        for number, page in enumerate(self.reader.pages):
            for link in (each.get_object() for each in page.get("/Annots", ())):
                if "/Dest" in link:
                    target = self.reader.get_destination_page_number(targets[link["/Dest"]])
                    found.append((number, self._words_in(number, *link["/Rect"]), target))
        return found

    def _words_in(self, page, left, top, right, bottom):
        # Low enough for a full stop, and clear of the lines above and below.
        middle = (top + bottom) / 2
        band = (left + 1, middle - 4.5, right - 1, middle + 1)
        return self._texts[page].get_text_bounded(*band).strip()

    def type_sizes(self, page):
        """The size in points of each letter, as it comes out on paper."""
        text, matrix = self._texts[page], raw.FS_MATRIX()
        for index in range(text.count_chars()):
            if (letter := chr(raw.FPDFText_GetUnicode(text, index))).isalnum():
                raw.FPDFText_GetMatrix(text, index, matrix)
                scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5
                yield letter, raw.FPDFText_GetFontSize(text, index) * scale

    def picture(self, page):
        """The page in greys, at `DOTS` pixels to a millimetre."""
        return self._pages[page].render(scale=DOTS / MM, grayscale=True).to_pil()

    def ink(self, page):
        """The left, top, right and bottom of all that is printed."""
        return tuple(edge / DOTS for edge in ImageChops.invert(self.picture(page)).getbbox())

    def largest_patch(self, page):
        """The square millimetres of the largest solid or tint that is wider than a line."""
        inked = self.picture(page).point(lambda grey: 255 * (grey < 250))
        cores = inked.filter(ImageFilter.BoxBlur(3)).point(lambda share: 255 * (share == 255))
        patches = cores.filter(ImageFilter.BoxBlur(3)).point(lambda share: 255 * (share > 0))
        left = {at for at, dot in enumerate(patches.tobytes()) if dot}
        largest = 0
        while left:
            patch = [left.pop()]
            for at in patch:
                touching = left & {at - 1, at + 1, at - patches.width, at + patches.width}
                left -= touching
                patch += touching
            largest = max(largest, len(patch))
        return largest / DOTS**2

    def colour_of(self, page, letter):
        text, parts = self._texts[page], [ctypes.c_uint() for _ in "rgba"]
        letters = [chr(raw.FPDFText_GetUnicode(text, at)) for at in range(text.count_chars())]
        raw.FPDFText_GetFillColor(text, letters.index(letter), *parts)
        return tuple(part.value for part in parts[:3])

    def dashes(self, page):
        """The pattern of each dashed line."""
        operations = self.reader.pages[page].get_contents().operations
        return [tuple(given[0]) for given, operator in operations if operator == b"d" and given[0]]

    def are_dark(self, page, points):
        picture = self.picture(page)
        return [picture.getpixel((int(x * DOTS), int(y * DOTS))) < 128 for x, y in points]

    def lines(self, page):
        """Every straight stretch of a stroked path, as x, y, x, y from the top left corner."""
        height, x, y = self.size(page)[1], ctypes.c_float(), ctypes.c_float()
        for path in self._pages[page].get_objects([raw.FPDF_PAGEOBJ_PATH]):
            filled, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(path, filled, stroked)
            matrix, outer, last = path.get_matrix(), path, None
            while outer := outer.container:
                matrix = matrix.multiply(outer.get_matrix())
            for index in range(raw.FPDFPath_CountSegments(path) if stroked.value else 0):
                segment = raw.FPDFPath_GetPathSegment(path, index)
                raw.FPDFPathSegment_GetPoint(segment, x, y)
                across, up = matrix.on_point(x.value, y.value)
                point = (round(across / MM, 2), round(height - up / MM, 2))
                if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
                    yield (*last, *point)
                last = point


class Kit(dict):
    """The PDF of each part, by name."""

    def __init__(self, game, paper, out):
        self.game, self.paper, self.out = load_game(game), paper, out
        paths = build(self.game, out, paper=paper, strict=True)
        super().__init__({path.stem.split("-")[-2]: Pdf(path) for path in paths})


def _kits(games):
    """Each kit is a group of xdist's, so that just one worker builds it.

    A variant has its parent's layout, so one paper is enough for it.
    """
    return [
        pytest.param(
            (g, p), id=f"{g}-{p}", marks=[pytest.mark.slow, pytest.mark.xdist_group(f"{g}-{p}")]
        )
        for g in games
        for p in (["a4"] if load_game(g).manifest.extends else ["a4", "letter"])
    ]


SAMPLE_KIT = pytest.param((SAMPLE, "a4"), id="sample", marks=pytest.mark.xdist_group("sample"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return cache(lambda game, paper: Kit(game, paper, tmp_path_factory.mktemp("kit")))


@pytest.fixture(params=[SAMPLE_KIT, *_kits(built_in_games())])
def kit(request, built):
    return built(*request.param)


@pytest.fixture(params=[SAMPLE_KIT])
def sample_kit(request, built):
    return built(*request.param)


@pytest.fixture(params=_kits(["deathslam"]))
def deathslam_kit(request, built):
    return built(*request.param)


@pytest.fixture(scope="session")
def read_pdf():
    return Pdf


class TinyGame:
    """A game of one short chapter, in the folder `tiny`."""

    def __init__(self):
        self.write("game.yaml", "format: 1\ntitle: Tiny\n")
        self.chapter("Roll a die.")

    def write(self, name, text):
        path = Path("tiny", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def chapter(self, text):
        """Put this text at line 5 of `book/1.md`."""
        self.write("book/1.md", f"# Rules\n\nSit down.\n\n{text}\n")

    def build(self, part="rulebook"):
        return Pdf(*build(load_game("tiny"), only=[part]))

    def faults(self, part="rulebook"):
        """The lines of a failed build, which must have written nothing."""
        with pytest.raises(ContentError) as caught:
            self.build(part)
        assert not Path("build").exists()
        return str(caught.value).splitlines()


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return TinyGame()


@pytest.fixture(scope="session")
def renamed():
    """A fighter with some other values."""

    def change(game, fighter, **values):
        return make_fighter(game, fighter.document.with_data(fighter.as_written() | values))

    return change
