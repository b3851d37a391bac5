"""Finding art in any image format."""

import pytest

from boutbook.load.folders import Folders
from boutbook.load.image_files import find_image
from boutbook.render.assets import ROOT, icon_url, picture_url


@pytest.fixture
def create_layers(tmp_path):
    def create_files(own, inherited=(), removed=()):
        chain = (tmp_path / "child", tmp_path / "parent")
        for root, names in zip(chain, (own, inherited), strict=True):
            for name in names:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).touch()
        return Folders(chain, removed={chain[0]: frozenset(removed)})

    return create_files


@pytest.mark.parametrize(
    ("own", "inherited", "name", "expected"),
    [
        (["cover.png"], [], "cover.svg", "cover.png"),
        (["Cover.JPG"], [], "cover.svg", "cover.jpg"),
        (["cover.heic"], ["cover.svg"], "cover.svg", "cover.heic"),
        ([], ["cover.webp"], "cover.svg", "cover.webp"),
        (["cover.png", "cover.svg"], [], "cover", "cover.svg"),
        (["cover.png", "cover.svg"], [], "cover.png", "cover.png"),
        (["cover.gif", "cover.avif", "cover.jpeg"], [], "cover.svg", "cover.jpeg"),
        (["épée [2].gif"], [], "Épée [2]", "Épée [2].gif"),
        (["v1.2.png"], [], "v1.2", "v1.2.png"),
        (["cover.low-ink.png", "cover.xcf", "covers.png"], [], "cover.svg", None),
        ([], ["cover.png"], "../cover", None),
    ],
)
def test_find_image_selects_nearest_file(create_layers, own, inherited, name, expected):
    assert find_image(create_layers(own, inherited), name) == expected


def test_find_image_skips_removed_file(create_layers):
    folders = create_layers([], ["cover.svg", "cover.png"], removed=["cover.svg"])
    assert find_image(folders, "cover.svg") == "cover.png"


def test_icon_url_prefers_variant_format(create_layers):
    folders = create_layers(["art/icons/Star.WEBP"], ["art/icons/star.svg"])
    assert icon_url(folders, "star") == f"{ROOT}art/icons/star.webp"


@pytest.mark.parametrize("cell", ["gem", "gem.avif", "art/gem", "art\\gem.AVIF"])
def test_picture_url_finds_any_format(create_layers, cell):
    assert picture_url(create_layers(["art/gem.AVIF"]), cell).lower() == f"{ROOT}art/gem.avif"
