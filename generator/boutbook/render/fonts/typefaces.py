"""The fonts of a game, and fitting a line of text to a width in them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby
from pathlib import PurePosixPath

from markupsafe import Markup

from ...confinement import why_outside
from ...faults import ContentError, Fault, suggest
from ...load.game import Game
from ...load.limits import spend
from ..paper import POINT
from .font_file import FontFile, open_font

SMALLEST = 7.0
"""Nothing is printed under this size, in points."""
_READABLE = 9.0
_LEADING = 1.1
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_NOT_WORDS = r"<svg[\s\S]*?</svg>|<[^>]*>"

_LABEL_FILE = "boutbook/fonts/FiraSansCondensed-Bold.ttf"
_SHARED = (
    ("Text", 400, "normal", "boutbook/fonts/SourceSerif4-Regular.ttf"),
    ("Text", 400, "italic", "boutbook/fonts/SourceSerif4-It.ttf"),
    ("Text", 700, "normal", "boutbook/fonts/SourceSerif4-Bold.ttf"),
    ("Text", 700, "italic", "boutbook/fonts/SourceSerif4-BoldIt.ttf"),
    ("Plain", 400, "normal", "boutbook/fonts/SourceSans3-Regular.ttf"),
    ("Plain", 400, "italic", "boutbook/fonts/SourceSans3-It.ttf"),
    ("Plain", 700, "normal", "boutbook/fonts/SourceSans3-Bold.ttf"),
    ("Plain", 700, "italic", "boutbook/fonts/SourceSans3-BoldIt.ttf"),
    ("Label", 400, "normal", _LABEL_FILE),
)
_STYLES = {
    (400, "italic"): ("Italic", "It", "Oblique"),
    (700, "normal"): ("Bold",),
    (700, "italic"): ("BoldItalic", "BoldIt", "BoldOblique"),
}
"""How the names of a family's other files end."""


@dataclass(frozen=True, slots=True)
class Face:
    family: str
    weight: int
    style: str
    file: str


@dataclass(frozen=True, slots=True)
class FittedLine:
    text: str
    width: float
    """In millimetres."""
    _font: FontFile | None
    """None if its letters come from several."""

    @property
    def outline(self) -> str:
        """Slow to make, and wanted only for a headline."""
        spend(len(self.text))
        return self._font.outline(self.text) if self._font else ""


@dataclass(frozen=True, slots=True)
class Fitted:
    """Text at the size where it fits."""

    family: str
    size: float
    """In points."""
    lines: tuple[FittedLine, ...]
    units: int
    baseline: float


class Typefaces:
    """The four families that templates use: Text, Plain, Label and Display. Any may be the game's.

    Fonts that the game has borrowed fill the gaps in all of them.
    """

    def __init__(self, game: Game) -> None:
        self._open = cache(open_font)
        self.faces = [_own_face(game, Face(*face)) for face in _SHARED]
        label = next(face for face in self.faces if face.family == "Label")
        self.faces.append(_own_face(game, replace(label, family="Display")))
        lent = [Face(f"Lent{at}", 400, "normal", name) for at, name in enumerate(game.folders.lent)]
        self.faces += lent
        self._files = {face.family: game.folders.find(face.file) for face in reversed(self.faces)}

        self.borrowed = {
            letter: face.family
            for face in reversed(lent)
            for letter in self._regular(face.family).characters.intersection(game.foreign_letters)
        }
        """The family of each letter that is not from the game's own."""

    def with_borrowed(self, markup: Markup) -> Markup:
        """The markup, with each run of borrowed letters set in its family.

        Two files can't share a family: WeasyPrint would draw both with the glyphs of one.
        """
        for family in dict.fromkeys(self.borrowed.values()):
            letters = re.escape("".join(k for k, v in self.borrowed.items() if v == family))
            # A run takes in its spaces, or words from right to left would come in the wrong order.
            run = f"[{letters}](?:[{letters} {_JOINERS}]*[{letters}])?[{_JOINERS}]*"
            dressed = f'<x-font style="font-family: {family}">{{}}</x-font>'
            markup = Markup(re.sub(f"({_NOT_WORDS})|{run}", partial(_dressed, dressed), markup))
        return markup

    def _regular(self, family: str) -> FontFile:
        return self._open(self._files[family])

    def lacking(self, text: str, families: Sequence[str] = ("Text", "Plain", "Label")) -> str:
        """The characters of the text that none of these families has."""
        left = set(text) - self.borrowed.keys()
        for family in families:
            if left and family in self._files:
                left -= self._regular(family).characters
        return "".join(sorted((each for each in left if not _is_unseen(each)), key=text.index))

    def fit(
        self,
        text: str,
        width: float,
        size: float,
        family: str = "Display",
        height: float | None = None,
    ) -> Fitted:
        """Shrink text from `size` points until it fits `width` millimetres.

        Given a `height`, it breaks into two lines where that lets it be larger, and into more if
        it would be hard to read otherwise. Text with a letter that the family lacks is set wholly
        in Label. If the smallest size is still too wide, preflight reports it.
        """
        text = str(text)
        foreign = not self.borrowed.keys().isdisjoint(text)
        if foreign or self.lacking(text, [family]):
            family = "Label"
        font = self._regular(family)

        @cache
        def ems(line: str) -> float:
            runs = groupby(line, lambda character: self.borrowed.get(character, family))
            return sum(self._regular(each).width("".join(run)) for each, run in runs)

        def size_of(lines: Sequence[str]) -> float:
            leading = 1 if len(lines) <= 2 else _LEADING
            tallest = height / POINT / len(lines) / leading if height else size
            # The hair's breadth covers Pango's rounding.
            return min(size, tallest, 0.99 * width / POINT / (max(map(ems, lines)) or 1))

        words = text.split()
        breaks = range(1, len(words)) if height else ()
        spend((len(text) + 1) * (len(breaks) + int(height or 0) + 1) // 20)
        ways = [[text], *([" ".join(words[:i]), " ".join(words[i:])] for i in breaks)]
        # Of two ways that are as large, one line is better than two, and even lines than uneven.
        lines = max(ways, key=lambda way: (size_of(way), -len(way), -max(map(len, way))))
        counts = range(2, int((height or 0) / POINT / SMALLEST) + 1)
        for pieces, unless in ((_words(text), min(size, _READABLE)), (_letters(text), SMALLEST)):
            if size_of(lines) < unless:
                lines = max([lines, *(_wrapped(pieces, n, ems) for n in counts)], key=size_of)

        points = max(SMALLEST, int(size_of(lines) * 10) / 10)
        fitted = (
            FittedLine(line, ems(line) * points * POINT, None if foreign else font)
            for line in lines
        )
        return Fitted(family, points, tuple(fitted), font.units, font.baseline)


def _own_face(game: Game, face: Face) -> Face:
    """The game's font for a face. Ours stands in for a bold or an italic that it lacks."""
    key = f"{face.family.lower()}_font"
    if not (regular := getattr(game.manifest.theme, key)):
        return face
    if not _is_font(game, regular):
        hint = suggest(regular, game.folders.glob("fonts/**/*.?tf").keys() - {regular})
        problem = f'there is no TrueType or OpenType font "{regular}"{hint}'
        raise ContentError(
            Fault(game.manifest_document.where("theme", key), why_outside(regular) or problem)
        )
    if (endings := _STYLES.get((face.weight, face.style))) is None:
        return replace(face, file=regular)
    path = PurePosixPath(regular)
    stem = re.sub(r"[-_ ]?(Regular|Roman|Book)$", "", path.stem, flags=re.IGNORECASE)
    names = (
        f"{stem}{gap}{ending}{path.suffix}" for ending in endings for gap in ("-", "", "_", " ")
    )
    files = (str(path.with_name(name)) for name in names)
    return replace(face, file=next((each for each in files if _is_font(game, each)), face.file))


def _is_font(game: Game, name: str) -> bool:
    path = game.folders.find(name)
    return bool(path and open_font(path).characters)


def _dressed(element: str, found: re.Match[str]) -> str:
    return found[1] or element.format(found[0])


def _is_unseen(character: str) -> bool:
    """Whether it only spaces, joins or varies others, and so needs no glyph."""
    return (
        character in "\n\t"
        or unicodedata.category(character) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s-]*-+\s*|\S+\s*", text)


def _letters(text: str) -> list[str]:
    """The least pieces that a line may break between: an accent stays with its letter."""
    pieces: list[str] = []
    for character in text:
        clings = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf", "Sk", "Zs")
        if pieces and (clings or pieces[-1].endswith("\N{ZERO WIDTH JOINER}")):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _wrapped(pieces: Sequence[str], most: int, ems: Callable[[str], float]) -> list[str]:
    """The pieces in at most that many lines, of which the widest is as narrow as can be."""

    def lines_within(hundredths: int) -> list[str]:
        lines: list[str] = []
        room = 0.0
        for piece in pieces:
            if not lines or ems(piece.rstrip()) > room:
                lines.append("")
                room = hundredths / 100
            lines[-1] += piece
            room -= ems(piece)
        return [line.rstrip() for line in lines]

    widths = range(int(100 * sum(map(ems, pieces))) + 2)
    return lines_within(bisect_left(widths, True, key=lambda w: len(lines_within(w)) <= most))


def missing_glyphs(characters: str) -> str:
    """What to say of characters that no font has."""
    return f"no font of this game has {named(characters)}: they cover Latin, Greek and Cyrillic"


def named(characters: str) -> str:
    return ", ".join(f'"{character}" (U+{ord(character):04X})' for character in characters[:5])
