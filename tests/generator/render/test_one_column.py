"""Fitting blocks to the formats that have one column."""

import pytest
from markupsafe import Markup

from boutbook.render.pagination.columns import Block
from boutbook.render.pagination.design import LARGE_PRINT
from boutbook.render.pagination.halving import halved
from boutbook.render.pagination.resizing import resized_style
from boutbook.render.pagination.single_column import paginate_single


def block(name, height, **options):
    return Block(Markup(name), height=height, gap=0, **options)


def names(pages):
    return ["".join(each.markup for each in band.columns[0]) for (band,) in pages]


def test_an_example_that_would_leave_a_hole_waits_for_the_next_page():
    blocks = [block("a", 40), block("X", 70, floats=True), block("b", 55), block("c", 25)]
    assert names(paginate_single(blocks, 100)) == ["ab", "Xc"]


def test_an_example_that_fits_stays_under_its_rule():
    blocks = [block("a", 40), block("X", 55, floats=True), block("b", 55), block("c", 25)]
    assert names(paginate_single(blocks, 100)) == ["aX", "bc"]


@pytest.mark.parametrize("table", ["<thead>", '<td data-heading="Cost">'])
def test_a_table_stays_before_the_text_that_follows_it(table):
    blocks = [block("a", 40), block(table, 70, floats=True), block("b", 55)]
    assert names(paginate_single(blocks, 100)) == ["a", table, "b"]


def test_nothing_waits_between_the_halves_of_a_block():
    halves = [block("b", 55), block("c", 25, continues=True)]
    pages = paginate_single([block("a", 40), block("X", 70, floats=True), *halves], 100)
    assert "bc" in "".join(names(pages))


def test_a_block_taller_than_the_page_has_no_pages():
    assert paginate_single([block("a", 9), block("X", 101, floats=True)], 100) is None


def test_half_a_box_is_still_a_box_and_only_the_first_has_its_id():
    halves = halved(block('<div id="r" class="rule"><p>a</p><p>b</p></div>', 0))
    assert [half.markup for half in halves] == [
        '<div id="r" class="rule"><p>a</p></div>',
        '<div class="rule"><p>b</p></div>',
    ]


def test_a_heading_is_not_cut_from_its_text_nor_a_numbered_list_in_two():
    whole = block("<h2>a</h2><ol><li>b</li><li>c</li></ol>", 0)
    assert halved(whole) == [whole]


def test_large_print_scales_lengths_but_not_names_or_words():
    css = '.a4mm:first-child { margin: -4pt 0;\n content: "2mm"; background: url(a;b:3mm.svg) }'
    assert resized_style(css, LARGE_PRINT) == css.replace("-4pt", f"-{4 * 1.75:.3f}pt")
