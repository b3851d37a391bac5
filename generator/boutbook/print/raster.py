"""Turning parts of a PDF's pages into pictures. Lengths are in millimetres from the top left."""

from io import BytesIO

import pypdfium2
from PIL import Image, ImageChops, ImageOps
from pypdfium2 import raw

from ..render.paper import INCH, POINT, Window

type Pixels = tuple[int, int]


def window_of(page: pypdfium2.PdfPage, window: Window, size: Pixels) -> Image.Image:
    """Exactly this much of a page, in exactly so many pixels. Beyond the page it is white."""
    across, down = size[0] / window.width, size[1] / window.height
    # `page.render` would round both the scale and the crop to whole pixels of the page.
    matrix = raw.FS_MATRIX(across * POINT, 0, 0, down * POINT, -window.x * across, -window.y * down)
    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, raw.FS_RECTF(0, 0, *size), 0)
    picture: Image.Image = bitmap.to_pil()
    return picture


def whole(page: pypdfium2.PdfPage, dpi: float) -> Image.Image:
    width, height = (side * POINT for side in page.get_size())
    window = Window(0, 0, width, height)
    return window_of(page, window, pixels_of(window, dpi))


def pixels_of(window: Window, dpi: float) -> Pixels:
    return round(window.width / INCH * dpi), round(window.height / INCH * dpi)


def trimmed(picture: Image.Image, border: int = 0) -> Image.Image:
    """With only so many pixels of white round its ink."""
    return ImageOps.expand(picture.crop(ImageChops.invert(picture).getbbox()), border, "white")


def png(picture: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    picture.save(file, "png", dpi=(dpi, dpi))
    return file.getvalue()
