"""Bitmaps in every format, as pixels in the PDF."""

import struct
import zlib
from io import BytesIO

import pillow_heif
import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from boutbook.faults import Location
from boutbook.print.svg.internals import text_drawing
from boutbook.render.portrait import portrait_url

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (0,) * 3
IMAGE = '<img src="{}" style="width: 100px; height: 100px; background: #0f0">'


def encode_image(image, image_format, **options):
    pillow_heif.register_heif_opener()
    image.save(output := BytesIO(), image_format, **options)
    return output.getvalue()


def create_halves(left, right, mode="RGB", size=(400, 400)):
    image = Image.new(mode, size, right)
    image.paste(Image.new(mode, (size[0] // 2, size[1]), left))
    return image


def build_png(depth, colour_type, left, right, **chunks):
    """Build a 400 × 400 PNG whose halves repeat the bytes `left` and `right`."""
    half = 200 * depth * {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[colour_type] // 8
    row = b"\0" + (left * half)[:half] + (right * half)[:half]
    header = struct.pack(">IIBBBBB", 400, 400, depth, colour_type, 0, 0, 0)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress(row * 400), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + name.encode() + data + zlib.crc32(name.encode() + data).to_bytes(4)
        for name, data in chunks.items()
    )


def build_swapped_profile():
    """Build an RGB profile whose red and blue primaries are exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    return profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


def create_exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "PRIVATE"
    return exif


@pytest.fixture
def print_bitmap(tiny, print_html):
    def print_content(content, *, as_portrait=False, low_ink=False):
        (path := tiny.write("art/image", "")).write_bytes(content)
        url = portrait_url(path, Location.of(path)) if as_portrait else "art/image"
        return print_html(IMAGE.format(url), low_ink=low_ink)

    return print_content


CUTOUT = create_halves((0, 0, 0, 0), (*RED, 255), "RGBA")
PHOTO = create_halves(BLUE, RED)
CASES = {
    "indexed": (
        lambda: build_png(8, 3, b"\0", b"\1", PLTE=bytes(BLUE + RED), tRNS=b"\0"),
        GREEN,
        RED,
    ),
    "indexed-opaque": (lambda: build_png(1, 3, b"\0", b"\xff", PLTE=bytes(BLUE + RED)), BLUE, RED),
    "grey-1": (lambda: build_png(1, 0, b"\xff", b"\0", tRNS=b"\0\1"), GREEN, BLACK),
    "grey-2": (lambda: build_png(2, 0, b"\x55", b"\xaa", tRNS=b"\0\1"), GREEN, (170,) * 3),
    "grey-4": (lambda: build_png(4, 0, b"\x33", b"\x88", tRNS=b"\0\3"), GREEN, (136,) * 3),
    "grey-8": (lambda: build_png(8, 0, b"\x33", b"\x88", tRNS=b"\0\x33"), GREEN, (136,) * 3),
    "grey-16": (lambda: build_png(16, 0, b"\x33", b"\x88", tRNS=b"\x33\x33"), GREEN, (136,) * 3),
    "grey-alpha-16": (lambda: build_png(16, 4, b"\0", b"\x88\x88\xff\xff"), GREEN, (136,) * 3),
    "rgb-8": (lambda: build_png(8, 2, b"\x33", bytes(RED), tRNS=b"\0\x33" * 3), GREEN, RED),
    "rgb-16": (lambda: build_png(16, 2, b"\x33\1", b"\0", tRNS=b"\x33\1" * 3), GREEN, BLACK),
    "gif": (lambda: encode_image(CUTOUT, "gif"), GREEN, RED),
    "webp": (lambda: encode_image(CUTOUT, "webp", lossless=True), GREEN, RED),
    "avif": (lambda: encode_image(CUTOUT, "avif", speed=10), GREEN, RED),
    "heic": (lambda: encode_image(PHOTO, "heif"), BLUE, RED),
    "webp-rotated": (lambda: encode_image(PHOTO, "webp", exif=create_exif(3)), RED, BLUE),
    "png-rotated": (lambda: encode_image(PHOTO, "png", exif=create_exif(3)), RED, BLUE),
    "png-icc": (lambda: encode_image(PHOTO, "png", icc_profile=build_swapped_profile()), RED, BLUE),
    "jpeg-icc": (
        lambda: encode_image(PHOTO, "jpeg", icc_profile=build_swapped_profile()),
        RED,
        BLUE,
    ),
}


@pytest.mark.parametrize("as_portrait", [False, True], ids=["art", "portrait"])
@pytest.mark.parametrize("name", CASES)
def test_bitmap_prints_its_pixels(print_bitmap, name, as_portrait):
    create_content, left, right = CASES[name]
    page = print_bitmap(create_content(), as_portrait=as_portrait)
    page.assert_colour((30, 50), left)
    page.assert_colour((70, 50), right)
    assert b"PRIVATE" not in b"".join(image.get_data() for image in page.list_images())


@pytest.mark.parametrize("image_format", ["jpeg", "png"])
def test_bitmap_ignores_truncated_icc_profile(print_bitmap, image_format):
    content = encode_image(PHOTO, image_format, icc_profile=build_swapped_profile()[:300])
    print_bitmap(content).assert_colour((30, 50), BLUE)


def test_cmyk_jpeg_is_not_inverted(print_bitmap):
    image = create_halves((0, 0, 0, 0), (0, 255, 255, 0), "CMYK")
    page = print_bitmap(encode_image(image, "jpeg"))
    page.assert_colour((30, 50), WHITE)
    page.assert_colour((70, 50), RED, tolerance=40)


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("as_portrait", [False, True], ids=["art", "portrait"])
def test_jpeg_is_embedded_unchanged_but_for_metadata(print_bitmap, progressive, as_portrait):
    image = Image.effect_noise((400, 400), 60).convert("RGB")
    metadata = {"exif": create_exif(6), "xmp": b"PRIVATE", "comment": "PRIVATE"}
    content = encode_image(image, "jpeg", progressive=progressive, **metadata) + b"PRIVATE"
    (embedded,) = print_bitmap(content, as_portrait=as_portrait).list_images()
    assert embedded.get_data() == encode_image(image, "jpeg", progressive=progressive)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("image_format", ["jpeg", "png"])
def test_bitmap_follows_exif_orientation(print_bitmap, image_format, orientation):
    image = create_halves(BLUE, RED, size=(600, 400))
    image.paste(WHITE, (0, 0, 300, 200))
    content = encode_image(image, image_format, exif=create_exif(orientation))
    expected = ImageOps.exif_transpose(Image.open(BytesIO(content))).resize((100, 100))
    page = print_bitmap(content)
    for point in ((25, 25), (75, 25), (25, 75), (75, 75)):
        page.assert_colour(point, expected.getpixel(point))


def test_cover_prints_bitmap_in_place_of_stock_art(tiny):
    Image.new("RGB", (1200, 1700), BLUE).save(tiny.write("art/cover.PNG", ""))
    page = pypdfium2.PdfDocument(tiny.build().bytes)[0].render().to_pil()
    # The image is narrower than its frame, which it must fill.
    assert [page.getpixel((x, 300))[:3] for x in (30, 300, 560)] == [BLUE] * 3


def test_low_ink_outlines_indexed_png_at_edge_of_transparency(print_bitmap):
    page = print_bitmap(CASES["indexed"][0](), low_ink=True)
    page.assert_colour((30, 50), WHITE)
    page.assert_colour((70, 50), WHITE)
    assert page.render(4).convert("L").crop((196, 200, 208, 201)).getextrema()[0] < 100


def test_emoji_image_keeps_palette_transparency():
    png = CASES["indexed"][0]()
    emoji = text_drawing.RasterImage(Image.open(BytesIO(png)), "emoji", png)
    mask = emoji.get_x_object(True, 1).extra["SMask"]
    # The first row of the mask: a filter byte, and then its first sample.
    assert zlib.decompress(mask.stream[0].data)[1] == 0
