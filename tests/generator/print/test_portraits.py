import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
TURN_CLOCKWISE = 6


@pytest.fixture
def pictured(run, brick):
    """Run a command on a fighter whose portrait is this file."""

    def use(name, *command):
        brick.write_text(f"portrait: {name}\n{brick.read_text()}")
        return run(*command or ("check",), "deathslam", "brick.yaml")

    return use


def embedded(pdf):
    images = (
        each for each in pdf._pages[0].get_objects(max_depth=9) if hasattr(each, "get_bitmap")
    )
    return [image.get_bitmap().to_pil() for image in images]


@pytest.mark.parametrize("name", ["me.jpg", "me.png"])
@pytest.mark.slow
def test_a_photograph_is_turned_upright_scaled_down_and_stripped(pictured, read_pdf, name):
    photo, exif = Image.new("RGB", (2400, 2400), "white"), Image.Exif()
    photo.paste("black", (0, 0, 1200, 2400))
    exif.update({0x112: TURN_CLOCKWISE, 0x10E: "Taken at home"})
    photo.save(name, exif=exif)
    assert pictured(name, "sheet", "-o", "out.pdf").exit_code == 0
    pdf = read_pdf("out.pdf")
    (picture,) = (each.convert("L") for each in embedded(pdf))
    assert picture.size == (640, 640)
    assert [picture.getpixel(at) > 128 for at in ((600, 40), (40, 600))] == [False, True]
    assert b"Taken at home" not in pdf.bytes


def test_a_cut_out_is_kept_whole(pictured, read_pdf):
    Image.new("RGBA", (300, 200), (255, 0, 0, 128)).save("me.png")
    pictured("me.png", "sheet", "-o", "out.pdf")
    assert [each.size for each in embedded(read_pdf("out.pdf"))] == [(300, 200)]


def test_a_drawing_takes_the_place_of_the_usual_portrait(pictured, read_pdf):
    Path("me.svg").write_text(SVG.format('<rect width="9" height="9"/>'))
    pictured("me.svg", "sheet", "-o", "out.pdf")
    assert all(read_pdf("out.pdf").are_dark(0, [(x, y) for x in (28, 40, 52) for y in (20, 40)]))


def png_claiming(width, height):
    file = BytesIO()
    Image.new("1", (1, 1)).save(file, "png")
    png = file.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("me.png", png_claiming(9_000, 9_000), "has over 80,000,000 pixels"),
        ("me.png", png_claiming(900_000, 900_000), "has over 80,000,000 pixels"),
        ("me.png", png_claiming(90, 90)[:43], "can't be read"),
        ("me.jpg", b"GIF89a", "is not a PNG, JPEG, WebP, GIF, AVIF, HEIC or SVG"),
        ("me.svg", b"<svg", "is not valid SVG"),
        ("me.svg", b" " * 5 * 2**20, "is over the limit of 4 MB"),
        ("me.svg", SVG.format("<text>Me</text>").encode(), "has text"),
        ("me.svg", SVG.format('<image href="other.png"/>').encode(), "links to another file"),
        ("../me.png", None, "lies outside this file's folder"),
        ("me.png", None, "is not in the same folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_check_refuses_a_picture_that_would_not_print(pictured, name, content, problem):
    if content:
        Path(name).write_bytes(content)
    result = pictured(name)
    assert result.exit_code == 1
    assert f'brick.yaml:1: portrait "{name}" {problem}' in result.stderr
