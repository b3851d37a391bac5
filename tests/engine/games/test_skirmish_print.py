"""Folk Skirmish's measures, as printed; and its sheets, for the most awkward figures."""

import json
import math
from itertools import groupby

import pypdfium2
import pytest

from boutbook import build, load_fighters, load_game, write_sheets

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("skirmish-print")]

DOTS_AN_INCH = 200
GOLD, CREAM, RED = (0xE3, 0xA5, 0x31), (0xF5, 0xEA, 0xCB), (0xB5, 0x37, 0x1F)
PALE_GREEN = (0xBE, 0xCF, 0xB0)


@pytest.fixture(scope="module", params=["a4", "letter"])
def measures(request, tmp_path_factory):
    """The first page of the maps, which is all that is printed here."""
    folder = tmp_path_factory.mktemp("measures")
    (folder / "game.yaml").write_text("format: 1\nextends: skirmish\n")
    (folder / "maps.yaml").write_text("maps: [{name: Measures, template: measures.html}]\n")
    (path,) = build(load_game(str(folder)), folder / "out", paper=request.param, only=["map"])
    with pypdfium2.PdfDocument(path) as pdf:
        picture = pdf[0].render(scale=DOTS_AN_INCH / 72).to_pil().convert("RGB")
    dots, width = picture.tobytes(), 3 * picture.width
    return [dots[start : start + width] for start in range(0, len(dots), width)]


def runs(row, *colours):
    """The start and end, in inches, of each stretch of these colours in a row of dots."""
    if not any(bytes(colour) * 3 in row for colour in colours):
        return []
    found, at = [], 0
    for colour, group in groupby(zip(row[::3], row[1::3], row[2::3], strict=True)):
        length = len(list(group))
        if colour in colours and length > 3:
            found.append((at / DOTS_AN_INCH, (at + length) / DOTS_AN_INCH))
        at += length
    return found


def test_each_inch_of_the_ruler_is_an_inch(measures):
    rows = (runs(row, GOLD, CREAM) for row in measures[DOTS_AN_INCH : 6 * DOTS_AN_INCH])
    strips = [row for row in rows if len(row) == 6 and all(b - a > 0.9 for a, b in row)]
    assert len(strips) > 4 * 0.1 * DOTS_AN_INCH
    for strip in strips:
        assert [start - strip[0][0] for start, _ in strip] == pytest.approx(range(6), abs=0.011)


def test_the_reach_gauges_are_two_inches_long(measures):
    rows = (runs(row, RED) for row in measures)
    gauges = next(row for row in rows if row and row[0][1] - row[0][0] > 1)
    assert [end - start for start, end in gauges] == pytest.approx([2, 2], abs=0.011)


def test_the_helmet_arc_opens_by_sixty_degrees(measures):
    last = max(y for y, row in enumerate(measures) if runs(row, PALE_GREEN))
    near = last - DOTS_AN_INCH // 4
    # The second arc's right edge and the first one's left edge each lean out by half the angle.
    narrow, wide = (runs(measures[y], PALE_GREEN) for y in (near, near - 2 * DOTS_AN_INCH))
    leans = narrow[0][0] - wide[0][0], wide[-1][1] - narrow[-1][1]
    assert [math.degrees(math.atan(lean / 2)) for lean in leans] == pytest.approx([30, 30], abs=0.3)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_hold_the_largest_and_the_smallest_figures(tmp_path, paper):
    words = {"name": "Wolfram " * 7 + "Wolf", "tagline": "Mumble " * 17, "arms": "Warhammer " * 3}
    words = {key: text.strip() for key, text in words.items()}
    most = {"combat": 10, "toughness": 12, "weapon": "great", "weapon_skill": 2, "helmet": True}
    least = {"combat": 1, "toughness": 1, "weapon": "unarmed", "shield": True, "initiative": -2}
    (tmp_path / "band.yaml").write_text(json.dumps([words | most, words | least] * 3))
    game = load_game("skirmish")
    figures = load_fighters(game, [str(tmp_path / "band.yaml")])
    for team, some, pages in ((None, figures[:2], 2), ("The Six", figures, 1)):
        write_sheets(game, some, tmp_path / "out.pdf", paper=paper, team=team)
        with pypdfium2.PdfDocument(tmp_path / "out.pdf") as pdf:
            assert len(pdf) == pages
