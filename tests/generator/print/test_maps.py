"""Plain grids, the backs of cards, and team sheets, as they come out on paper."""

import math
from itertools import pairwise

import pytest

CARDS = """\
decks:
  - name: Secrets
    back: {title: Hush}
    cards:
      - {title: Feint, text: Look left., copies: 9}
"""
TEAM = "noun: hero\nfields: {might: {type: number}}\nteam: {noun: party, size: 3}\n"


def gaps(positions):
    return [round(b - a, 1) for a, b in pairwise(sorted(set(positions)))]


@pytest.mark.parametrize(("cell", "side"), [("20mm", 20), ("1in", 25.4)])
def test_a_plain_square_grid_is_true_to_scale_on_one_page(run, read_pdf, cell, side):
    assert run("map", "--size", "6x4", "--cell", cell, "-o", "grid.pdf").exit_code == 0
    pdf, tall = read_pdf("grid.pdf"), pytest.approx(4 * side, abs=0.05)
    assert len(pdf) == 1
    assert gaps(x for x, y, u, v in pdf.lines(0) if x == u and abs(v - y) == tall) == [side] * 6


def test_a_plain_hex_is_one_cell_across_its_flats(run, read_pdf):
    run("map", "--grid", "hex", "--size", "1x3", "--cell", "30mm", "-o", "grid.pdf")
    edge = pytest.approx(30 / math.sqrt(3), abs=0.05)
    flats = [y for x, y, u, v in read_pdf("grid.pdf").lines(0) if y == v and abs(u - x) == edge]
    assert gaps(flats) == [30] * 3


def test_coordinates_are_printed_only_when_asked_for(run, read_pdf):
    run("map", "--grid", "hex", "--size", "3x3", "-o", "bare.pdf")
    run("map", "--grid", "hex", "--size", "3x3", "-o", "named.pdf", "--coordinates")
    assert ["c3" in read_pdf(f"{name}.pdf").text for name in ("bare", "named")] == [False, True]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_large_grid_is_a_key_and_then_its_tiles(run, read_pdf, paper):
    # 300 mm takes two tiles of at most 180 mm across, and two of at most 232 mm down.
    run("map", "--size", "12x12", "--paper", paper, "-o", "grid.pdf")
    pdf = read_pdf("grid.pdf")
    assert "4 tiles, 2 across and 2 down" in pdf.pages[0]
    assert [page.split()[0] for page in pdf.pages[1:]] == ["A1", "A2", "B1", "B2"]
    for page in range(1, 5):
        long = [x for x, y, u, v in pdf.lines(page) if x == u and abs(v - y) > 100]
        assert set(gaps(long)) == {25}
        left, top, right, bottom = pdf.ink(page)
        assert min(left, top, pdf.size(page)[0] - right, pdf.size(page)[1] - bottom) >= 6.35


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--size", "big"], "is not a size"),
        (["--cell", "1mm"], "too small"),
        (["--cell", "{{ 7 * 7 }}"], "is not a length"),
        (["--size", "9999x9999"], "the limit is 200"),
    ],
)
def test_a_grid_that_cannot_be_is_wrong_usage(run, tmp_path, arguments, problem):
    result = run("map", "-o", "grid.pdf", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert problem in result.stderr


def test_a_map_s_missing_template_is_named_at_its_line(tiny):
    tiny.write("maps.yaml", "maps:\n  - name: Mat\n    template: mat.html\n")
    assert tiny.faults("map") == ['tiny/maps.yaml:3: there is no template "mat.html"']


def test_every_page_of_fronts_is_followed_by_its_backs_mirrored(tiny):
    tiny.write("cards.yaml", CARDS)
    pdf = tiny.build("cards")
    assert [page.count("FEINT") for page in pdf.pages] == [8, 0, 1, 0]
    assert [page.count("HUSH") for page in pdf.pages] == [0, 8, 0, 1]
    (left, top, right, bottom), width = pdf.ink(2), pdf.size(2)[0]
    assert pdf.ink(3) == pytest.approx((width - right, top, width - left, bottom), abs=0.5)


def test_a_team_shares_one_sheet(tiny, run, read_pdf):
    tiny.write("fighter.yaml", TEAM)
    party = tiny.write("party.yaml", "- {name: Ann, might: 17}\n- {name: Bob, might: 23}\n")
    assert run("sheet", "tiny", party, "--team", "Ours", "-o", "team.pdf").exit_code == 0
    (page,) = read_pdf("team.pdf").pages
    assert all(word in page for word in ("OURS", "Ann", "17", "Bob", "23"))


def test_a_team_too_large_for_its_sheet_is_refused(tiny, run):
    tiny.write("fighter.yaml", TEAM)
    party = tiny.write("party.yaml", "- {name: Ann, might: 1}\n" * 4)
    result = run("sheet", "tiny", party, "--team", "Ours", "-o", "team.pdf")
    assert (result.exit_code, result.stderr) == (2, "Error: a party holds 3, and here are 4\n")
