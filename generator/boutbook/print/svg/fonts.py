"""The game's fonts, under the family names by which an SVG selects them, for resvg."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from fontTools.ttLib import TTFont

from ...faults import shortened
from ...load.drawings import DrawingError
from ...load.folders import Folders
from ...render.fonts.typefaces import Face, Typefaces, missing_glyphs
from .tree import TEXT_TAGS, Instance, get_own_text

_FAMILY_NAME_ID, _TYPOGRAPHIC_FAMILY_NAME_ID = 1, 16
_ITALIC_FLAG, _OBLIQUE_FLAG = 1, 1 << 9
_NORMAL_WIDTH = 5


def select_faces(instances: Iterable[Instance], typefaces: Typefaces) -> list[Face]:
    """Return the faces that the text needs. Raise `DrawingError` for a missing family or glyph."""
    known = {face.family.casefold(): face.family for face in typefaces.faces}
    used = set[str]()
    for element, properties, _ in instances:
        if element.tag not in TEXT_TAGS or not (text := get_own_text(element).strip()):
            continue
        requested = properties.get("font-family", "")
        names = (name.strip(" \"'").casefold() for name in requested.split(","))
        if not (families := [known[name] for name in names if name in known]):
            actual = f'the font-family "{requested}"' if requested else "no font-family"
            raise DrawingError(
                f'has {actual} for the text "{shortened(text)}": '
                "use Text, Plain, Label or Display, or convert the text to paths",
                clue=text,
            )
        if missing := typefaces.lacking(text, families):
            problem = f'has the text "{shortened(text)}", but {missing_glyphs(missing)}'
            raise DrawingError(problem, clue=text)
        element.set("font-family", ", ".join(families))
        used.update(families, filter(None, map(typefaces.borrowed.get, text)))
    return [face for face in typefaces.faces if face.family in used]


def load_font(face: Face, folders: Folders) -> bytes:
    """Return the font file of `face`, relabelled: resvg has no `@font-face`."""
    (path, *_) = folders.find_all(face.file)
    return _relabel_font(path.read_bytes(), face)


@lru_cache(maxsize=16)
def _relabel_font(content: bytes, face: Face) -> bytes:
    font = TTFont(BytesIO(content), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
    for name_id in (_FAMILY_NAME_ID, _TYPOGRAPHIC_FAMILY_NAME_ID):
        font["name"].removeNames(nameID=name_id)
    font["name"].addMultilingualName({"en": face.family}, nameID=_FAMILY_NAME_ID, mac=False)
    if metrics := font.get("OS/2"):
        metrics.usWeightClass, metrics.usWidthClass = face.weight, _NORMAL_WIDTH
        metrics.fsSelection &= ~(_ITALIC_FLAG | _OBLIQUE_FLAG)
        if face.style == "italic":
            metrics.fsSelection |= _ITALIC_FLAG
            font["head"].macStyle |= 2
        else:
            font["head"].macStyle &= ~2
    output = BytesIO()
    font.save(output)
    return output.getvalue()
