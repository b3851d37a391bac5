"""Declaring the ICC profile of an embedded JPEG. PDF readers ignore the one in its data."""

from typing import Any

from ..load.bitmaps import open_bitmap
from ..render.bitmaps import get_icc_profile
from .weasy import pydyf


def embed_icc_profile(pdf: Any, x_object: Any, streams: dict[Any, Any]) -> None:
    """Set the colour space of the image `x_object`. `streams` caches the PDF's profiles."""
    if x_object.extra["Filter"] != "/DCTDecode":
        return
    with open_bitmap(x_object.stream[0].data) as image:
        profile, channel_count = get_icc_profile(image), len(image.getbands())
    if profile is None:
        return
    if profile not in streams:
        entries = {"N": channel_count, "Alternate": x_object.extra["ColorSpace"]}
        streams[profile] = pydyf.Stream([profile], entries, compress=True)
        pdf.add_object(streams[profile])
    x_object.extra["ColorSpace"] = pydyf.Array(["/ICCBased", streams[profile].reference])
