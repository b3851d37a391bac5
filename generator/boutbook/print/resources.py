"""Resolving a URL in a page to a file of the game or to data, validated and ready to print."""

import mimetypes
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import DataHandler, Request
from xml.etree.ElementTree import Element, fromstring

from ..confinement import LinkError
from ..faults import ContentError, Location
from ..load.bitmaps import BitmapError, is_bitmap
from ..load.drawings import DrawingError, find_error_line, parse_drawing
from ..load.folders import Folders
from ..load.game import Game
from ..load.text import clean_xml, read_text
from ..render.assets import asset_name, data_url
from ..render.bitmaps import convert_to_png, normalize_bitmap
from ..render.colours import palette
from ..render.studio import Studio
from ..render.svg_templates import is_svg_template, read_svg_template, render_svg_template
from .svg.document import prepare_svg, serialize_svg
from .svg.rasterizer import RasterSize, embed_images, rasterize_svg
from .svg.rewrites import strip_namespaces
from .svg.tree import list_instances
lazy from .svg.fonts import load_font, select_faces

MAX_INSETS = 5
"""How deep drawings may lie within drawings."""

_SVG = "image/svg+xml"
_KINDS = mimetypes.MimeTypes()
"""Python's own table. The shared one takes in whatever programs have put in Windows' registry."""
_POSTSCRIPT = (b"%!PS", b"\xc5\xd0\xd3\xc6")
_XML = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


@dataclass(frozen=True, slots=True)
class Resource:
    content: bytes
    kind: str
    shapes: int = 0
    path: Path | None = None


class Resources:
    """Each refusal is a `ValueError` that says why."""

    def __init__(self, folders: Folders, game: Game | None = None) -> None:
        self._folders, self._game = folders, game
        self._drawings: dict[str, Resource] = {}
        """Each section fetches its own again."""

    def get(self, url: str) -> Resource:
        url, raster_size = RasterSize.parse_url(url)
        resource = self._drawings.get(url) or self._get(url, {}, 0)
        if resource.kind == _SVG and not url.startswith("data:"):
            self._drawings[url] = resource
        if raster_size is None or resource.kind != _SVG:
            return resource
        fonts: dict[bytes, None] = {}
        root = self._build_standalone_svg(url, resource, fonts)
        with _locate_errors(resource.path):
            return Resource(rasterize_svg(root, list(fonts), raster_size), "image/png")

    def _get(self, url: str, seen: dict[str, Resource], depth: int) -> Resource:
        if url not in seen:
            if depth > MAX_INSETS:
                raise ValueError(f"drawings lie over {MAX_INSETS} deep here, which is the limit")
            seen[url] = self._vetted(url, seen, depth)
        return seen[url]

    def _vetted(self, url: str, seen: dict[str, Resource], depth: int) -> Resource:
        """WeasyPrint goes by what a picture holds, whatever it is called, so this does too."""
        path = None if url.startswith("data:") else self._path(url)
        content, kind = _read(path) if path else _decoded(url)
        if content.startswith(_POSTSCRIPT):
            # Pillow would have Ghostscript run it.
            raise ValueError("it is PostScript, which is a program: save it as an SVG or a PNG")
        if is_bitmap(content):
            with _locate_errors(path):
                image = normalize_bitmap(content)
            return Resource(image.content, f"image/{image.subtype}", path=path)
        if kind != _SVG and not _XML.match(content):
            return Resource(content, kind)

        def shapes_in(inset: str) -> int:
            whole = urljoin(url, inset)
            try:
                return self._get(whole, seen, depth + 1).shapes
            except ValueError as error:
                name = asset_name(whole)
                raise ValueError(f"{error} (as {name})" if name else error) from error

        game = self._game
        colours = palette(game.manifest.theme) if game else {}
        variables = {f"--{name}": str(colour) for name, colour in colours.items()}
        with _locate_errors(path):
            if path and game and is_svg_template(content):
                content = render_svg_template(game, read_svg_template(content, path))
            root, shapes = parse_drawing(content := clean_xml(content), shapes_in)
            if root.tag.rpartition("}")[2] != "svg":
                return Resource(content, kind)
            prepared = prepare_svg(root, variables, game.manifest.language if game else "en")
        return Resource(prepared, _SVG, shapes, path)

    def _build_standalone_svg(self, url: str, svg: Resource, fonts: dict[bytes, None]) -> Element:
        """Return the tree with its images embedded, and add the fonts that it needs to `fonts`."""

        def get_data_url(href: str) -> str:
            image = self.get(image_url := urljoin(url, href))
            if image.kind != _SVG:
                return data_url("png", convert_to_png(image.content))
            nested = self._build_standalone_svg(image_url, image, fonts)
            return data_url("svg+xml", serialize_svg(nested))

        strip_namespaces(root := fromstring(svg.content))
        with _locate_errors(svg.path):
            if self._game and next(root.iter("text"), None) is not None:
                faces = select_faces(list_instances(root), self._game.once(Studio).typefaces)
                fonts.update(dict.fromkeys(load_font(face, self._folders) for face in faces))
            embed_images(root, get_data_url)
        return root

    def _path(self, url: str) -> Path:
        name = asset_name(url)
        if name is None and "://" in url:
            raise ValueError(
                "it is on the network, which a game never uses: copy it into the folder"
            )
        try:
            path = self._folders.find(name) if name else None
        except LinkError as error:
            raise ValueError(error.sentence) from error
        if path is None:
            raise ValueError("it is not a file in the game's folder")
        return path


@contextmanager
def _locate_errors(path: Path | None) -> Iterator[None]:
    """Raise an image's error as a `ValueError` that names `path` and, if it is known, the line."""
    try:
        yield
    except DrawingError as error:
        if path is None:
            raise ValueError(f"it {error}") from error
        line = error.line or find_error_line(error, clean_xml(path.read_bytes()))
        raise ValueError(f"{Location.of(path, line)} {error}") from error
    except BitmapError as error:
        raise ValueError(f"it {error}") from error
    except ContentError as error:
        raise ValueError(str(error)) from error


def _read(path: Path) -> tuple[bytes, str]:
    kind = _KINDS.guess_type(path.name)[0] or "text/plain"
    if kind != "text/css":
        return path.read_bytes(), kind
    try:
        return read_text(path).encode(), f"{kind}; charset=utf-8"
    except ContentError as error:
        raise ValueError(str(error)) from error


def _decoded(url: str) -> tuple[bytes, str]:
    with DataHandler().data_open(Request(url)) as data:
        return data.read(), data.headers["Content-Type"]
