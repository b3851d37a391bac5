"""Decoding bitmaps strictly, so that a damaged file is never printed in part."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

lazy import pillow_heif
lazy from PIL import Image, ImageFile, UnidentifiedImageError

MAX_PIXELS = 80_000_000

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL
)
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "TIFF", "BMP")


class BitmapError(ValueError):
    """The message is a predicate, to follow the file's name."""


def is_bitmap(content: bytes) -> bool:
    return _SIGNATURE.match(content) is not None


@contextmanager
def open_bitmap(content: bytes) -> Iterator[Image.Image]:
    """Open the first frame. Any decoding error within the block raises `BitmapError`."""
    formats: tuple[str, ...] = _FORMATS
    if content[4:8] == b"ftyp" and b"avif" not in content[:64]:
        pillow_heif.register_heif_opener()
        formats = ("HEIF",)
    # The flag is global, and other libraries set it.
    previous, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), "r", formats) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise BitmapError(f"has over {MAX_PIXELS:,} pixels: save it smaller") from error
    except UnidentifiedImageError as error:
        problem = "is not a PNG, JPEG, WebP, GIF, AVIF, HEIC or SVG: save it as one"
        raise BitmapError(problem) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise BitmapError(f"can't be read: {str(error).strip()}") from error
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = previous


def verify_bitmap(image: Image.Image) -> None:
    """Decode `image` to detect damage. A JPEG is decoded at an eighth of its size."""
    image.draft("RGB", (1, 1))
    image.load()
