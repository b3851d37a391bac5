from random import Random

import pytest
from markupsafe import Markup

from boutbook.render.pagination.columns import PAGE_HEIGHT, Block, paginate


def block(name, height, **options):
    return Block(Markup(name), height=height, **options)


def names(pages):
    """For each page, the blocks of each of its columns."""
    return [
        ["".join(each.markup for each in column) for band in page for column in band.columns]
        for page in pages
    ]


@pytest.fixture(params=range(25))
def chapter(request):
    dice = Random(request.param)
    return [
        block(
            f"{number}",
            4 + dice.random() ** 3 * (PAGE_HEIGHT - 4),
            wide=dice.random() < 0.15,
            floats=dice.random() < 0.25,
            gap=1 + dice.random() * 5,
        )
        for number in range(1 + int(dice.random() * 30))
    ]


def test_every_block_is_set_once_and_only_floats_leave_their_order(chapter):
    bands = [band for page in paginate(chapter) for band in page]
    placed = [each for band in bands for column in band.columns for each in column]
    assert sorted(placed, key=chapter.index) == chapter
    assert [b for b in placed if not b.floats] == [b for b in chapter if not b.floats]


def test_columns_fit_their_bands_and_bands_their_page(chapter):
    for page in paginate(chapter):
        assert sum(b.height for b in page) + sum(b.gap for b in page[1:]) <= PAGE_HEIGHT + 1e-6
        for band in page:
            for column in band.columns:
                needed = sum(b.height for b in column) + sum(b.gap for b in column[1:])
                assert needed <= band.height + 1e-6
                assert all(each.wide == (len(band.columns) == 1) for each in column)


def test_equal_blocks_are_shared_evenly_between_the_columns():
    assert names(paginate([block(name, 30) for name in "abcd"])) == [["ab", "cd"]]


def test_a_wide_block_parts_the_columns_above_it_from_those_below():
    blocks = [block(name, 30, wide=name == "c") for name in "abcde"]
    assert names(paginate(blocks)) == [["a", "b", "c", "d", "e"]]


def test_an_example_moves_beside_its_rule_if_that_levels_the_columns():
    blocks = [block("a", 20), block("X", 100, floats=True), block("b", 80)]
    assert names(paginate(blocks)) == [["ab", "X"]]


def test_a_block_as_tall_as_a_page_fits_and_a_taller_one_does_not():
    assert names(paginate([block("a", PAGE_HEIGHT, wide=True)])) == [["a"]]
    assert paginate([block("a", 9), block("b", PAGE_HEIGHT + 0.1), block("c", 9)]) is None


def test_a_chapter_of_a_thousand_pages_is_not_too_deep():
    assert len(paginate([block("a", 200, wide=True)] * 1000)) == 1000
