"""The entries of `/ViewerPreferences` that preset a viewer's print dialog."""

from collections.abc import Iterable
from io import BytesIO

lazy from pypdf import PdfReader

from ..render.printable import Duplex


def create_print_preferences(duplex: Duplex | None) -> dict[str, str]:
    """Return the entries, by key without its slash. They need PDF 1.7.

    Maps, cards and tokens are true to scale only if the viewer doesn't shrink the page.
    """
    return {"PrintScaling": "/None"} | ({"Duplex": duplex.value} if duplex else {})


def read_duplex(reader: PdfReader) -> Duplex | None:
    preferences = reader.viewer_preferences
    return Duplex(preferences["/Duplex"]) if preferences and "/Duplex" in preferences else None


def find_common_duplex(pdfs: Iterable[bytes]) -> Duplex | None:
    """Return the mode that suits all of `pdfs`, or None if they conflict or none has a mode."""
    modes = {read_duplex(PdfReader(BytesIO(pdf))) for pdf in pdfs}
    # A PDF with no mode is a portrait book, whose backs a short-edge flip would invert.
    if Duplex.SHORT_EDGE not in modes:
        modes.discard(None)
    return modes.pop() if len(modes) == 1 else None
