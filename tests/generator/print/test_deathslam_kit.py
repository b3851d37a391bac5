"""Deathslam's PDFs, measured and read."""

import json
import re
from itertools import pairwise

import pytest

from boutbook.fighters.roster import roster

POKER = (2.5 * 25.4, 3.5 * 25.4)


def steps(places):
    return [round(after - before, 1) for before, after in pairwise(sorted(set(places)))]


def crop_marks(lines):
    """Where the outermost of some parallel lines stand. Each must have a twin on the far side."""
    first, last = min(start for _, start, _ in lines), max(end for *_, end in lines)
    near = sorted(place for place, start, _ in lines if start == first)
    assert near == sorted(place for place, _, end in lines if end == last)
    return near


def test_the_kit_has_all_seven_parts(deathslam_kit):
    assert list(deathslam_kit) == ["rulebook", "sheet", "roster", "map", "cards", "tokens", "kit"]


def test_the_map_is_one_page_of_35_mm_squares(deathslam_kit):
    arena, pdf = deathslam_kit.game.rules["arena"], deathslam_kit["map"]
    across = arena["ring"] + 2 * arena["ringside"]
    lines, whole = list(pdf.lines(0)), pytest.approx(across * 35, abs=0.05)
    upright = [x for x, y, u, v in lines if x == u and abs(v - y) == whole]
    level = [y for x, y, u, v in lines if y == v and abs(u - x) == whole]
    assert len(pdf) == 1
    assert steps(upright) == steps(level) == [35] * across


def test_crop_marks_stand_outside_the_cards_and_are_a_poker_card_apart(deathslam_kit):
    pdf = deathslam_kit["cards"]
    for page in range(len(pdf)):
        upright = [(x, min(y, v), max(y, v)) for x, y, u, v in pdf.lines(page) if x == u]
        level = [(y, min(x, u), max(x, u)) for x, y, u, v in pdf.lines(page) if y == v]
        across, down = crop_marks(upright), crop_marks(level)
        for cuts, side in zip((across, down), POKER, strict=True):
            assert set(steps(cuts)) == {round(side, 1)}
        # The first card fills the corner that its marks point to, and no more.
        x, y = across[0], down[0]
        corner = [(x + 0.4, y + 0.4), (x - 0.4, y + 0.4), (x + 0.4, y - 0.4)]
        assert pdf.are_dark(page, corner) == [True, False, False]
        assert min(end for *_, end in upright) < y
        assert min(end for *_, end in level) < x


def test_each_ready_made_wrestler_has_one_bookmarked_page(deathslam_kit):
    names, pdf = [fighter.name for fighter in roster(deathslam_kit.game)], deathslam_kit["roster"]
    assert pdf.bookmarks() == [(0, name, page) for page, name in enumerate(names)]
    assert len(pdf) == len(names)


@pytest.mark.slow
def test_a_changed_value_and_a_fifth_move_show_in_book_card_and_sheet(copy, edit, run, read_pdf):
    """One test has both changes, because each book takes seconds to print."""
    rules = copy / "rules.yaml"
    edit(rules, "trait: slams, damage: 3", "trait: slams, damage: 4")
    edit(rules, "\nthrow:", "  headbutt: {cost: 3, to_hit: 5, trait: strikes, damage: 6}\n\nthrow:")
    assert run("build", copy).exit_code == 1
    for command in (
        ("examples", "regenerate", copy),
        ("examples", "accept", copy),
        ("build", copy, "--only", "rulebook", "--only", "cards", "--only", "sheet"),
        ("sheet", copy, "rustjaw", "-o", "rustjaw.pdf"),
    ):
        result = run(*command)
        assert result.exit_code == 0, result.output

    book, cards, blank = (
        read_pdf(f"build/deathslam/deathslam-{part}-a4.pdf").text
        for part in ("rulebook", "cards", "sheet")
    )
    for text in (book, cards, blank):
        assert set(re.findall(r"(?:Slams|SLM) \+ (\d)", text)) == {"4"}
        assert re.search(r"Headbutt .{0,20}(Strikes|STR) \+ 6", text)
    assert re.search(r"HEADBUTT .{0,10}3 SP .{0,10}5\+ .{0,10}Strikes \+ 6", cards)
    (rustjaw,) = json.loads(run("check", copy, "rustjaw", "--json").stdout)
    filled = read_pdf("rustjaw.pdf").text
    assert f"Slam 4+ {rustjaw['slams'] + 4} " in filled
    assert f"Headbutt 5+ {rustjaw['strikes'] + 6} " in filled
