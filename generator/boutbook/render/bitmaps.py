"""Converting a bitmap to a form that WeasyPrint embeds correctly, with no private metadata."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

lazy from PIL import ExifTags, Image, ImageCms, ImageMath

from ..cache import Shelf, digest, libraries
from ..load.bitmaps import open_bitmap, verify_bitmap
from .assets import data_url
from .jpeg import strip_jpeg_metadata

_DIRECT_MODES = ("L", "LA", "RGB", "RGBA")
_JPEG_FORMATS = ("JPEG", "MPO")
_JPEG_QUALITY = 95
_CACHE_NAME = "bitmaps-1"
_GREY_LEVELS = {"L;2": 3, "L;4": 15}
"""The largest sample of each PNG raw mode that Pillow scales to 255."""
_TRANSPOSE_METHODS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_ORIENTATION_MATRICES = {
    2: "-1 0 0 1 {w} 0",
    3: "-1 0 0 -1 {w} {h}",
    4: "1 0 0 -1 0 {h}",
    5: "0 1 1 0 0 0",
    6: "0 1 -1 0 {h} 0",
    7: "0 -1 -1 0 {h} {w}",
    8: "0 -1 1 0 0 {w}",
}
"""By Exif orientation, for a stored image of width `w` and height `h`."""


class EncodedImage(NamedTuple):
    subtype: str
    """Of the `image/` media type."""
    content: bytes


def normalize_bitmap(content: bytes) -> EncodedImage:
    """Return a PNG, a JPEG, or an SVG that rotates a JPEG. Raise `BitmapError` if it is damaged.

    A JPEG keeps its compressed data and its ICC profile. Any other format is converted to sRGB.
    """
    with open_bitmap(content) as image:
        size = image.size
        if image.format in _JPEG_FORMATS and (jpeg := strip_jpeg_metadata(content)):
            verify_bitmap(image)
            return _orient_jpeg(jpeg, size, _get_orientation(image))
        if _is_direct_png(image):
            verify_bitmap(image)
            return EncodedImage("png", content)
        cache, key = Shelf(_CACHE_NAME), digest(libraries(), content)
        if (encoded := cache.get(key)) is None:
            is_lossy = _is_lossy(image, content)
            cache.put(key, encoded := _encode_image(convert_to_srgb(image), is_lossy=is_lossy))
    return EncodedImage("png" if encoded.startswith(b"\x89PNG") else "jpeg", encoded)


def convert_to_png(content: bytes) -> bytes:
    """Return the bitmap as an upright 8-bit sRGB PNG."""
    with open_bitmap(content) as image:
        return _encode_image(convert_to_srgb(image), is_lossy=False)


def convert_to_srgb(image: Image.Image) -> Image.Image:
    """Return upright pixels in mode L, LA, RGB or RGBA, with no metadata. `image` is unloaded."""
    _scale_transparent_colour(image)
    profile = get_icc_profile(image)
    image.load()
    orientation, image = _get_orientation(image), image.copy()
    # `ImageOps.exif_transpose` rewrites the Exif data, and fails if that is malformed.
    if method := _TRANSPOSE_METHODS.get(orientation):
        image = image.transpose(Image.Transpose[method])
    alpha = _extract_alpha(image)
    if image.mode.startswith("I"):
        # Conversion to L would clip 16-bit samples instead of scaling them.
        image = image.convert("I").point(lambda sample: sample / 257 + 0.5)
    image.info = {}
    image = image.convert(mode := _get_colour_mode(image))
    if profile:
        image = _build_srgb_transform(profile, mode).apply(image)
    elif mode == "CMYK":
        image = image.convert("RGB")
    if alpha:
        image.putalpha(alpha)
    image.info = {}
    return image


def get_icc_profile(image: Image.Image) -> bytes | None:
    """Return the embedded profile, unless it is sRGB. An invalid one is ignored, as in browsers."""
    if not (content := image.info.get("icc_profile")):
        return None
    try:
        description = ImageCms.getProfileDescription(BytesIO(content))
        _build_srgb_transform(content, _get_colour_mode(image))
    except ImageCms.PyCMSError:
        return None
    is_srgb = description.startswith("sRGB") and "linear" not in description.lower()
    return None if is_srgb else bytes(content)


@lru_cache(maxsize=8)
def _build_srgb_transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")


def _get_colour_mode(image: Image.Image) -> str:
    """Return L, RGB or CMYK."""
    return "CMYK" if image.mode == "CMYK" else Image.getmodebase(image.mode).replace("P", "RGB")


def _get_orientation(image: Image.Image) -> int:
    """Return the Exif orientation, from 1 to 8."""
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    return int(orientation) if orientation in _TRANSPOSE_METHODS else 1


def _get_raw_mode(image: Image.Image) -> object:
    """Return the sample format of a PNG that is not yet loaded."""
    tiles = getattr(image, "tile", None)
    return tiles[0].args if tiles and image.format == "PNG" else None


def _is_direct_png(image: Image.Image) -> bool:
    return (
        _get_raw_mode(image) in _DIRECT_MODES
        and "transparency" not in image.info
        and not get_icc_profile(image)
        and _get_orientation(image) == 1
    )


def _is_lossy(image: Image.Image, content: bytes) -> bool:
    if image.format == "WEBP":
        return b"VP8L" not in content
    return image.format in (*_JPEG_FORMATS, "AVIF", "HEIF")


def _scale_transparent_colour(image: Image.Image) -> None:
    """Pillow scales the samples of a PNG to 8 bits, but not the colour in its tRNS chunk."""
    raw_mode, colour = str(_get_raw_mode(image)), image.info.get("transparency")
    if colour is not None and raw_mode == "RGB;16B":
        image.info["transparency"] = tuple(sample >> 8 for sample in colour)
    elif colour is not None and raw_mode in _GREY_LEVELS and colour <= _GREY_LEVELS[raw_mode]:
        image.info["transparency"] = colour * 255 // _GREY_LEVELS[raw_mode]


def _extract_alpha(image: Image.Image) -> Image.Image | None:
    """Return the alpha channel, or None if every pixel is opaque."""
    if not image.has_transparency_data:
        return None
    if image.mode.startswith("I"):
        colour = image.info["transparency"]
        alpha = ImageMath.lambda_eval(
            lambda operands: (operands["samples"] != colour) * 255, samples=image.convert("I")
        ).convert("L")
    else:
        alpha = image.convert("RGBA").getchannel("A")
    return None if alpha.getextrema() == (255, 255) else alpha


def _encode_image(image: Image.Image, *, is_lossy: bool) -> bytes:
    """A photograph would be about ten times larger as a PNG than as a JPEG."""
    output = BytesIO()
    if is_lossy and not image.has_transparency_data:
        image.save(output, "jpeg", quality=_JPEG_QUALITY, subsampling=0)
    else:
        # WeasyPrint compresses it again.
        image.save(output, "png", compress_level=1)
    return output.getvalue()


def _orient_jpeg(jpeg: bytes, size: tuple[int, int], orientation: int) -> EncodedImage:
    """WeasyPrint would decode, rotate and recompress it."""
    if orientation == 1:
        return EncodedImage("jpeg", jpeg)
    width, height = reversed(size) if orientation > 4 else size
    matrix = _ORIENTATION_MATRICES[orientation].format(w=size[0], h=size[1])
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<image transform="matrix({matrix})" width="{size[0]}" height="{size[1]}" '
        f'href="{data_url("jpeg", jpeg)}"/></svg>'
    )
    return EncodedImage("svg+xml", svg.encode())
