"""Imposing a booklet's pages, two to a side, on sheets that are folded together and stapled."""

from io import BytesIO

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import IndirectObject, NameObject

from ..render.printable import Duplex
from .merge import as_bytes, describe, set_print_preferences
from .pdf_objects import add_stream, pdf


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side: the outer sheet's front first."""
    if pages % 4:
        raise ValueError(f"{pages} pages don't fill folded sheets, which hold four each")
    pairs = ((pages - 1 - side, side) for side in range(pages // 2))
    return [(early, late) if early % 2 else (late, early) for late, early in pairs]


def imposed(booklet: bytes) -> bytes:
    """Sideways sheets, to be flipped on the short edge. The pages keep their size."""
    reader, writer = PdfReader(BytesIO(booklet)), PdfWriter()
    width, height = map(float, reader.pages[0].mediabox.upper_right)
    for left, right in sides(len(reader.pages)):
        sheet = writer.add_blank_page(2 * width, height)
        halves = {"L": _form(writer, reader.pages[left]), "R": _form(writer, reader.pages[right])}
        sheet[NameObject("/Resources")] = pdf({"XObject": halves})
        drawing = f"/L Do 1 0 0 1 {width:f} 0 cm /R Do"
        sheet[NameObject("/Contents")] = add_stream(writer, drawing.encode())
    describe(writer, (reader.metadata and reader.metadata.title) or "", like=reader)
    set_print_preferences(writer, Duplex.SHORT_EDGE)
    return as_bytes(writer.write)


def _form(writer: PdfWriter, page: PageObject) -> IndirectObject:
    """A page as a picture, whose content needn't be parsed and whose fonts stay shared."""
    content = page.get_contents()
    return add_stream(
        writer,
        b"" if content is None else content.get_data(),
        Type="/XObject",
        Subtype="/Form",
        BBox=page.mediabox,
        Resources=page.raw_get("/Resources").clone(writer),
    )
