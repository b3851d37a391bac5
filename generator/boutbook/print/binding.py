"""Writing plates as one PDF, which holds each font and picture once. It leaves them unchanged."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from hashlib import sha256
from typing import Any

from ..render.printable import Duplex
from .icc_profiles import embed_icc_profile
from .outline import set_explicit_destinations
from .plate import COLOUR_SPACES, Drawing, Plate
from .print_preferences import create_print_preferences
from .tags.tree import Placed, write_tags
from .weasy import pydyf

_COMPRESSED = {"Filter": "/FlateDecode"}


def bind(plates: Sequence[Plate], duplex: Duplex | None = None) -> bytes:
    """It is PDF/UA if they have tags. WeasyPrint adds the links, bookmarks and fonts."""
    binder, pages = _Binder(plates, duplex), []
    for plate in plates:
        for page, drawing in zip(plate.pages, plate.drawings, strict=True):
            pages.append(page := copy(page))
            page.paint = partial(binder.paint, drawing)
    document = plates[0].blank.copy(pages)
    document.fonts, document.metadata = _fonts_of(plates), _unspent(document.metadata)
    pdf: bytes = document.write_pdf(finisher=binder.finish, pdf_version="1.7")
    return pdf


def _fonts_of(plates: Sequence[Plate]) -> dict[object, Any]:
    """Copies, as writing cuts each down to the glyphs that are used."""
    fonts: dict[object, Any] = {}
    for plate in plates:
        for key, font in plate.fonts.items():
            whole = fonts[key] = copy(fonts.get(key, font))
            whole.widths = font.widths | whole.widths
            whole.to_unicode = font.to_unicode | whole.to_unicode
            whole.variations = dict(whole.variations)
    for font in fonts.values():
        font.name = _create_subset_name(font)
    return fonts


def _create_subset_name(font: Any) -> bytes:
    """Derive the six-letter tag from the glyphs, so that subsets stay distinct in a merged PDF."""
    digest = sha256(repr((font.hash, sorted(font.to_unicode))).encode()).digest()
    tag = bytes(ord("A") + byte % 26 for byte in digest[:6])
    return b"/%s+%s" % (tag, font.name.partition(b"+")[2].replace(b"#20", b"-"))


def _unspent(metadata: Any) -> Any:
    """A copy, as writing uses up the source of each attachment."""
    metadata = copy(metadata)
    metadata.attachments = [copy(each) for each in metadata.attachments]
    for attachment in metadata.attachments:
        attachment.source = attachment.source._recreate_cm()
    return metadata


def _undate_attachments(pdf: Any) -> None:
    """WeasyPrint dates them by the clock, so no two builds would be alike."""
    for each in pdf.objects:
        if isinstance(each, pydyf.Stream) and each.extra.get("Type") == "/EmbeddedFile":
            del each.extra["Params"]["CreationDate"], each.extra["Params"]["ModDate"]


class _Binder:
    def __init__(self, plates: Sequence[Plate], duplex: Duplex | None) -> None:
        self._plates, self._duplex = plates, duplex
        self._images = {name: found for plate in plates for name, found in plate.images.items()}
        self._streams: dict[Drawing | str, Any] = {}
        """The PDF's object for each drawing, and for each image by its name."""
        self._icc_profiles: dict[bytes, Any] = {}

    def paint(self, drawing: Drawing, stream: Any, _scale: float) -> None:
        stream.stream, stream.extra, stream.compress = [drawing.content], dict(_COMPRESSED), False
        self._streams[drawing] = stream

    def finish(self, document: Any, pdf: Any) -> None:
        self._pdf = pdf
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        self._common = pdf.objects[int(pages[0]["Resources"].split()[0])]
        placed, remaining = [], iter(pages)
        for plate in self._plates:
            own = [next(remaining) for _ in plate.pages]
            pdf.add_object(resources := self._resources(plate.resources))
            for page in own:
                page["Resources"] = resources.reference
            if plate.tags is not None:
                streams = {key: self._stream(group) for key, group in plate.groups.items()}
                placed.append(Placed(plate.tags, own, streams))
        if placed:
            write_tags(pdf, document, placed)
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(create_print_preferences(self._duplex))
        set_explicit_destinations(document, pdf)
        _undate_attachments(pdf)

    def _resources(self, resources: dict[str, Any]) -> Any:
        images = {name: self._image(name) for name, it in resources["XObject"].items() if not it}
        objects = resources["XObject"] | images
        return self._copied(resources | {"Font": self._common["Font"], "XObject": objects})

    def _copied(self, value: Any) -> Any:
        if isinstance(value, Drawing):
            return self._stream(value).reference
        if value is COLOUR_SPACES:
            return self._common["ColorSpace"]
        if not isinstance(value, dict):
            return value
        return pydyf.Dictionary(
            {
                key: self._resources(each) if key == "Resources" else self._copied(each)
                for key, each in value.items()
            }
        )

    def _stream(self, drawing: Drawing) -> Any:
        if drawing not in self._streams:
            stream = pydyf.Stream([drawing.content], self._copied(drawing.entries | _COMPRESSED))
            self._pdf.add_object(stream)
            self._streams[drawing] = stream
        return self._streams[drawing]

    def _image(self, name: str) -> Any:
        if name not in self._streams:
            found = self._images[name]
            self._streams[name] = image = found["image"].get_x_object(found["interpolate"], 1)
            self._pdf.add_object(image)
            embed_icc_profile(self._pdf, image, self._icc_profiles)
            if mask := image.extra.get("SMask"):
                self._pdf.add_object(mask)
                image.extra["SMask"] = mask.reference
        return self._streams[name].reference
