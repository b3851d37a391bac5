"""Making finished PDFs safe to print on both sides."""

from io import BytesIO

from pypdf import PdfWriter

from .merge import as_bytes


def stood_upright(pdf: bytes) -> bytes:
    """Turn each sideways page a quarter clockwise.

    Left to themselves, some drivers turn it one way and some the other, which reverses an offset.
    """
    writer = PdfWriter(clone_from=BytesIO(pdf), keep_initial_header=True)
    for page in writer.pages:
        if page.mediabox.width > page.mediabox.height:
            page.rotate(90)
    return as_bytes(writer.write)
