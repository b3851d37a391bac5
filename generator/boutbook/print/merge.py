"""Binding PDFs into one bookmarked file."""

from collections.abc import Iterable, Sequence, Set
from io import BytesIO
from itertools import chain
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from ..output import Content
from ..render.printable import Duplex
from . import pdf_objects
from .print_preferences import create_print_preferences, read_duplex


def merge(title: str, parts: Sequence[tuple[str, bytes]], duplex: Duplex | None = None) -> bytes:
    """The PDFs one after another, each under a bookmark with its name, which two may share.

    Links keep working, but tags are lost. It has the first one's author and language.
    """
    writer, taken = PdfWriter(), set[str]()
    for name, pdf in parts:
        taken |= _anchors_apart(reader := PdfReader(BytesIO(pdf)), taken)
        writer.append(reader, outline_item=name)
    describe(writer, title, like=PdfReader(BytesIO(parts[0][1])))
    return as_bytes(_finished(writer, duplex))


def joined(pdfs: Iterable[bytes]) -> Content:
    """Pieces of one document, as that document. It is described as the first is."""
    pieces, writer = iter(pdfs), PdfWriter()
    first, second = next(pieces), next(pieces, None)
    if second is None:
        return first
    for pdf in chain((first, second), pieces):
        writer.append(PdfReader(BytesIO(pdf)))
        # The writer would keep each reader alive, to know which of its objects it has copied.
        writer.reset_translation()
    like = PdfReader(BytesIO(first))
    describe(writer, (like.metadata and like.metadata.title) or "", like)
    return _finished(writer, read_duplex(like))


def describe(writer: PdfWriter, title: str, like: PdfReader) -> None:
    """Give a PDF its title, and the author and language of one that went into it."""
    writer.add_metadata({"/Title": title, "/Producer": "Boutbook"})
    if author := like.metadata and like.metadata.author:
        writer.add_metadata({"/Author": author})
    if language := like.root_object.get("/Lang"):
        writer.root_object[NameObject("/Lang")] = language


def set_print_preferences(writer: PdfWriter, duplex: Duplex | None) -> None:
    """Preset the print dialog, and declare the PDF version that defines those entries."""
    writer.pdf_header = "%PDF-1.7"
    writer.create_viewer_preferences().update(pdf_objects.pdf(create_print_preferences(duplex)))


def as_bytes(content: Content) -> bytes:
    if isinstance(content, bytes):
        return content
    file = BytesIO()
    content(file)
    return file.getvalue()


def _anchors_apart(reader: PdfReader, taken: Set[str]) -> set[str]:
    """All its anchors. Those that are taken are renamed, or links would lead into another part."""
    root: Any = reader.root_object
    if "/Names" not in root or "/Dests" not in root["/Names"]:
        return set()
    # WeasyPrint and pypdf each write one list, of a name and its place by turns.
    anchors, renamed = root["/Names"]["/Dests"]["/Names"], {}
    for at in range(0, len(anchors), 2):
        if anchors[at] in taken:
            # An id has no spaces, and `taken` grows with each part.
            renamed[anchors[at]] = TextStringObject(f"{anchors[at]} {len(taken)}")
            anchors[at] = renamed[anchors[at]]
    for page in reader.pages if renamed else ():
        for link in (each.get_object() for each in page.annotations or ()):
            if isinstance(anchor := link.get("/Dest"), str) and anchor in renamed:
                link[NameObject("/Dest")] = renamed[anchor]
    return set(anchors[::2])


def _finished(writer: PdfWriter, duplex: Duplex | None) -> Content:
    writer.page_mode = "/UseOutlines"
    set_print_preferences(writer, duplex)
    return writer.write
