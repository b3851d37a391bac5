"""Each PDF presets the print dialog, and declares a version that defines those entries."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from boutbook import build, load_game

SIMPLEX, LONG_EDGE, SHORT_EDGE = "/Simplex", "/DuplexFlipLongEdge", "/DuplexFlipShortEdge"
CARDS = "decks:\n  - name: Items\n    back: {title: Item}\n    cards: [{title: Rope, text: Go.}]\n"
FILES = {
    "cards.yaml": CARDS,
    "fighter.yaml": "fields:\n  grit: {type: number, min: 1, max: 9}\n",
    "maps.yaml": "maps:\n  - {name: Moor, size: 3x3, cell: 25mm}\n",
    "tokens.yaml": "sets:\n  - name: Marks\n    tokens: [{label: Hit}]\n",
}


def assert_preferences(path, expected_duplex):
    reader = PdfReader(path)
    preferences = reader.root_object["/ViewerPreferences"]
    assert preferences["/PrintScaling"] == "/None"
    assert preferences.get("/Duplex") == expected_duplex
    assert reader.pdf_header == "%PDF-1.7"


@pytest.fixture
def game(tiny):
    for name, text in FILES.items():
        tiny.write(name, text)
    return load_game("tiny")


@pytest.mark.parametrize(
    ("part", "options", "expected_duplex"),
    [
        ("cards", {"cards": "long-edge"}, LONG_EDGE),
        ("cards", {"cards": "short-edge", "low_ink": True}, SHORT_EDGE),
        ("cards", {"cards": "long-edge", "offset": "1,2"}, LONG_EDGE),
        ("cards", {"cards": "fold"}, SIMPLEX),
        ("cards", {"cards": "fronts"}, SIMPLEX),
        ("map", {"low_ink": True}, SIMPLEX),
        ("tokens", {}, SIMPLEX),
        ("sheet", {}, SIMPLEX),
        ("rulebook", {}, None),
        ("rulebook", {"booklet": True}, SHORT_EDGE),
    ],
)
def test_part_declares_duplex_mode_of_its_layout(game, part, options, expected_duplex):
    (path,) = build(game, only=[part], **options)
    assert_preferences(path, expected_duplex)


@pytest.mark.parametrize(("size", "is_landscape"), [("poker", True), ("tarot", False)])
def test_default_card_layout_flips_like_a_book(tiny, size, is_landscape):
    tiny.write("cards.yaml", f"size: {size}\n{CARDS}")
    (path,) = build(load_game("tiny"), only=["cards"])
    box = PdfReader(path).pages[0].mediabox
    assert (box.width > box.height) == is_landscape
    assert_preferences(path, SHORT_EDGE if is_landscape else LONG_EDGE)


@pytest.mark.parametrize(
    ("parts", "layout", "expected_duplex"),
    [
        ("cards", "short-edge", SHORT_EDGE),
        ("rulebook, cards", "long-edge", LONG_EDGE),
        ("rulebook, cards", "short-edge", None),
        ("map, cards", "long-edge", None),
        ("map, cards", "fold", SIMPLEX),
    ],
)
@pytest.mark.slow
def test_kit_declares_duplex_mode_only_if_it_suits_every_part(
    game, tiny, parts, layout, expected_duplex
):
    tiny.write("game.yaml", f"format: 1\ntitle: Tiny\nparts: [{parts}, kit]\n")
    (path,) = build(load_game("tiny"), only=["kit"], cards=layout)
    assert_preferences(path, expected_duplex)


@pytest.mark.parametrize(
    ("command", "expected_duplex"),
    [
        ("calibrate -o out.pdf", LONG_EDGE),
        ("map --size 10x3 -o out.pdf", SIMPLEX),
        ("sheet tiny --card -o out.pdf", SIMPLEX),
        ("sheet tiny --fillable -o out.pdf", SIMPLEX),
        ("build tiny --roster club.csv", SIMPLEX),
    ],
)
def test_command_output_declares_duplex_mode(game, run, command, expected_duplex):
    Path("club.csv").write_text("Name,Grit\nAda,2\nBo,3\nCy,4\n")
    result = run(*command.split())
    assert result.exit_code == 0, result.output
    assert_preferences(result.stdout.strip(), expected_duplex)


def test_sheets_keep_duplex_mode_when_batches_are_joined(game, run, monkeypatch):
    monkeypatch.setattr("boutbook.print.batches.BATCH", 1)
    Path("club.csv").write_text("Name,Grit\nAda,2\nBo,3\n")
    run("sheet", "tiny", "club.csv", "-o", "out.pdf")
    assert_preferences("out.pdf", SIMPLEX)
