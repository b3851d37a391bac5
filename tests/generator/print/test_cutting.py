"""Cards, tokens and the calibration page, measured in their PDFs and turned over like paper."""

from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

from boutbook import build, load_game

MM = 72 / 25.4
SIZES = {"poker": (63.5, 88.9), "tarot": (69.85, 120.65)}
"""Poker cards lie on a sideways page, and tarot cards on an upright one."""
DECKS = """
size: {size}
decks:
  - name: Plain
    cards: [{{title: Plain, text: Rest.}}]
  - name: Secret
    cards:
      - each: range({count})
        title: Front{{{{ item }}}}
        text: Hit.
        back: {{title: "Back{{{{ item }}}}"}}
"""
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 46 39">{}</svg>'


class Face(NamedTuple):
    """One side of a card: the page that it is on, its middle, and the way that its text runs."""

    page: int
    middle: tuple[float, float]
    runs: tuple[int, int]


def faces(pdf, size):
    """Every filled rectangle of a card's size, by its title, as the printer is given it."""
    found = {}
    for number, page in enumerate(pdfium.PdfDocument(pdf.bytes)):
        text, matrix, top = page.get_textpage(), raw.FS_MATRIX(), page.get_mediabox()[3]
        for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, low, right, high = bounds = path.get_bounds()
            if ((right - left) / MM, (high - low) / MM) == pytest.approx(SIZES[size], abs=0.01):
                words = text.get_text_bounded(*bounds).split()
                (title,) = (w for w in words if w.startswith(("FRONT", "BACK", "PLAIN")))
                index, _ = text.search(title, match_case=True, match_whole_word=True).get_next()
                raw.FPDFText_GetMatrix(text, index, matrix)
                x, y, way = (left + right) / 2, top - (low + high) / 2, 1 if matrix.a > 0 else -1
                x, y, runs = {0: (x, y, (way, 0)), 90: (top - y, x, (0, way))}[page.get_rotation()]
                found[title] = Face(number, (x / MM, y / MM), runs)
    return found


def seen_through(face, size, axis):
    """A back as it shows from the front, once the paper is turned over along the x or y `axis`."""
    middle, runs = list(face.middle), list(face.runs)
    middle[axis], runs[axis] = size[axis] - middle[axis], -runs[axis]
    return face._replace(middle=tuple(middle), runs=tuple(runs))


def assert_backed(pdf, size, count, layout, drift=(0, 0)):
    found = faces(pdf, size)
    assert len(found) == 2 * count + 1
    for n in range(count):
        front, back = found[f"FRONT{n}"], found[f"BACK{n}"]
        paper = pdf.size(back.page)
        if layout == "fold":
            assert back.page == front.page
            back = seen_through(back, paper, 1)
        else:
            assert (front.page % 2, back.page) == (0, front.page + 1)
            # A sheet that swings on its long edge is reversed along its short one.
            back = seen_through(back, paper, paper.index((min if "long" in layout else max)(paper)))
        landed = [at + by for at, by in zip(back.middle, drift, strict=True)]
        assert landed == pytest.approx(front.middle, abs=0.02)
        # Its head is at the front's head, so from the front it reads in a mirror.
        assert back.runs == tuple(-each for each in front.runs)
    assert found["PLAIN"].page + 1 not in {f.page for f in found.values()} or layout == "fold"


def assert_printable(pdf):
    for page in range(len(pdf)):
        (left, top, right, bottom), (width, height) = pdf.ink(page), pdf.size(page)
        assert min(left, top, width - right, height - bottom) >= 6.35


@pytest.fixture
def printed(tiny, read_pdf):
    def print_part(size="poker", count=1, part="cards", **choices):
        tiny.write("cards.yaml", DECKS.format(size=size, count=count))
        return read_pdf(*build(load_game("tiny"), only=[part], **choices))

    return print_part


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "count"), [("poker", 9), ("tarot", 5)])
@pytest.mark.parametrize("layout", ["long-edge", "short-edge", "fold"])
@pytest.mark.slow
def test_every_back_lands_behind_its_own_front(printed, layout, size, count, paper):
    pdf = printed(size, count, cards=layout, paper=paper)
    width, height = pdf.size(0)
    assert (width > height) == (size == "poker")
    assert pdf.pages[-1].count("BACK") == 1
    assert_backed(pdf, size, count, layout)
    assert_printable(pdf)


@pytest.mark.parametrize(
    ("layout", "size", "paper"),
    [
        ("short-edge", "poker", "a4"),
        ("long-edge", "tarot", "letter"),
        ("short-edge", "tarot", "a4"),
    ],
)
def test_an_offset_undoes_the_printers_drift(printed, layout, size, paper):
    pdf = printed(size, 4, cards=layout, paper=paper, bleed="0.125in", offset=(-4, 2.5))
    assert all(pdf.size(page)[0] < pdf.size(page)[1] for page in range(len(pdf)))
    assert_backed(pdf, size, 4, layout, drift=(-4, 2.5))
    assert_printable(pdf)


def test_the_largest_card_folds_with_the_most_bleed_and_ignores_an_offset(printed):
    pdf = printed("tarot", 2, cards="fold", paper="letter", bleed=4, offset=(1, 1))
    assert_backed(pdf, "tarot", 2, "fold")
    assert_printable(pdf)


def test_fronts_only_has_no_backs_and_no_blank_pages(printed):
    pdf = printed(cards="fronts")
    assert (set(faces(pdf, "poker")), len(pdf)) == ({"PLAIN", "FRONT0"}, 2)


@pytest.mark.parametrize(("parts", "spacers"), [("cards", 1), ("map, cards", 0)])
@pytest.mark.slow
def test_cards_start_on_the_front_of_a_sheet_in_the_kit(tiny, printed, parts, spacers):
    tiny.write("game.yaml", f"format: 1\ntitle: Tiny\nparts: [{parts}, kit]\n")
    tiny.write("maps.yaml", "maps: [{name: Mat, grid: square, size: 2x2, cell: 20mm}]")
    pdf = printed(part="kit", cards="long-edge")
    assert_backed(pdf, "poker", 1, "long-edge")
    assert pdf.text.count("This page is blank") == spacers
    assert " 3–6 Cards" in pdf.pages[0]
    assert "flipped on the long edge" in pdf.pages[0]
    assert pdf.bookmarks()[-1] == (0, "Cards", 2)


@pytest.mark.parametrize(
    ("layout", "advice"),
    [
        ("duplex", "Flip on the short edge"),
        ("fold", "Fold on the dashes"),
        ("fronts", "one side only"),
    ],
)
@pytest.mark.slow
def test_the_guide_says_how_to_print_the_layout(tiny, printed, layout, advice):
    tiny.write("game.yaml", "format: 1\ntitle: Tiny\nparts: [cards, kit]\n")
    guide = printed(part="kit", cards=layout).pages[0]
    assert advice in guide
    assert ("both sides" in guide) == (layout == "duplex")


def test_bleed_runs_past_crop_marks_that_stay_on_the_trim(printed):
    pdf = printed(count=2, cards="fronts", bleed="3mm")
    (width, height), found = SIZES["poker"], faces(pdf, "poker")
    (x, y), (next_x, _) = found["FRONT0"].middle, found["FRONT1"].middle
    assert next_x - x == pytest.approx(width + 6, abs=0.02)
    left, top = x - width / 2, y - height / 2
    upright = {a for a, b, c, d in pdf.lines(1) if a == c and max(b, d) < top - 3}
    level = {b for a, b, c, d in pdf.lines(1) if b == d and max(a, c) < left - 3}
    cuts = [left, left + width, left + width + 6, left + 2 * width + 6]
    assert sorted(upright) == pytest.approx(cuts, abs=0.02)
    assert sorted(level) == pytest.approx([top, top + height], abs=0.02)
    assert pdf.are_dark(1, [(left - 2.6, y), (left - 3.4, y)]) == [True, False]


def dark_run(pdf, points):
    """How many millimetres lie between the first dark point and the last, at four to each."""
    dark = [index for index, is_dark in enumerate(pdf.are_dark(0, points)) if is_dark]
    return (dark[-1] - dark[0] + 1) / 4


@pytest.mark.parametrize(
    ("entry", "across", "down", "bleed"),
    [("back: {}", 40, 20, 3), ("standee: 30mm", 20, 80, 0), ("standee: 30mm", 20, 80, 3)],
)
def test_a_token_is_its_size_and_its_bleed(tiny, printed, entry, across, down, bleed):
    tiny.write(
        "tokens.yaml", f"sets: [{{name: A, tokens: [{{size: 20, shape: square, {entry}}}]}}]"
    )
    pdf = printed(part="tokens", bleed=bleed)
    row = [(x / 4, 47) for x in range(800)]
    column = [(22, y / 4) for y in range(4 * 34, 4 * (38 + down + 2 * bleed))]
    expected = (across + 2 * bleed, down + 2 * bleed)
    assert (dark_run(pdf, row), dark_run(pdf, column)) == pytest.approx(expected, abs=0.6)


def test_a_standee_has_its_portrait_on_both_sides_head_to_head(tiny):
    hat = '<rect x="18" y="6" width="10" height="8"/>'
    tiny.write("art/face.svg", FACE.format(hat))
    entry = "{size: 20, standee: 30, label: Ann, art: art/face.svg, portrait: true}"
    tiny.write("tokens.yaml", f"sets: [{{name: A, tokens: [{entry}]}}]")
    pdf, fold = tiny.build("tokens"), 11 + 15 + 9 + 10 + 30
    assert pdf.text.count("ANN") == 2
    for side in (1, -1):
        assert pdf.are_dark(0, [(22, fold + side * 9), (22, fold + side * 19)]) == [True, False]


def test_a_standee_too_tall_for_a_page_is_refused_at_its_line(tiny):
    tiny.write("tokens.yaml", "sets:\n- name: A\n  tokens:\n  - label: Ann\n    standee: 9cm\n")
    assert tiny.faults("tokens") == [
        "tiny/tokens.yaml:5: standee is 90 mm, but must be from 20 to 55"
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_calibration_page_reads_whatever_the_drift_is(run, read_pdf, paper):
    assert run("calibrate", "--paper", paper).exit_code == 0
    pdf = read_pdf("calibration.pdf")
    (width, height), text = pdf.size(0), pdfium.PdfDocument(pdf.bytes)[0].get_textpage()
    lines = [(width - x, y, width - u, v) for x, y, u, v in pdf.lines(1)]
    upright = [(x, (y + v) / 2) for x, y, u, v in lines if x == u and abs(y - v) < 20]
    level = [((x + u) / 2, y) for x, y, u, v in lines if y == v and abs(x - u) < 20]

    def readings(marks, axis, drift):
        """The number beside each line that meets the tip of an arrow, once it has drifted."""
        for mark in marks:
            x, y = (at + by for at, by in zip(mark, drift, strict=True))
            gate = (x, mark[1]) if axis == 0 else (mark[0], y)
            across, down = (at - 13 * (index != axis) for index, at in enumerate(gate))
            if any(tip == pytest.approx(gate[axis], abs=0.2) for tip in tips[axis]):
                box = (across - 3, height - down - 2, across + 3, height - down + 2)
                yield float(text.get_text_bounded(*(MM * at for at in box)).replace("−", "-"))

    paths = text.parent.get_objects([raw.FPDF_PAGEOBJ_PATH])
    boxes = [[edge / MM for edge in path.get_bounds()] for path in paths]
    tips = (
        [
            (a + c) / 2
            for a, b, c, d in boxes
            if (round(c - a), round(d - b)) == (3, 18) and b > 200
        ],
        [
            height - (b + d) / 2
            for a, b, c, d in boxes
            if (round(c - a), round(d - b)) == (18, 3) and a < 50
        ],
    )
    for drift in ((0, 0), (1.5, -2), (-4, 4), (3.5, -0.5)):
        assert (*readings(upright, 0, drift), *readings(level, 1, drift)) == drift
    assert min(size for _, size in pdf.type_sizes(0)) > 6.99
    assert_printable(pdf)


def test_a_saved_offset_is_applied_and_mentioned_unless_an_option_beats_it(printed, run, read_pdf):
    run("defaults", "--offset", "1.5,-2", "--cards", "long-edge")
    from_python = printed().bytes
    command, file = ("build", "tiny", "--only", "cards"), Path("build/tiny/tiny-cards-a4.pdf")
    assert "saved offset of 1.5,-2 mm" in run(*command).stderr
    assert_backed(read_pdf(file), "poker", 1, "long-edge", drift=(1.5, -2))
    assert "offset" not in run(*command, "--cards", "fold").stderr
    assert "offset" not in run(*command, "--cards", "duplex", "--offset", "0,0").stderr
    assert file.read_bytes() == from_python
