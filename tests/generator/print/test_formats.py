"""The rulebook as a booklet, and in large print."""

import re
from pathlib import Path

import pytest

from boutbook import ContentError, build, load_game
from boutbook.print.saddle import sides

SUMMARY = "---\nback_cover: true\n---\n# Summary\n\n"


@pytest.fixture
def made(tiny, read_pdf):
    def make(part="rulebook", **options):
        return read_pdf(*build(load_game("tiny"), only=[part], strict=True, **options))

    return make


def folded(faces):
    """Stack sheets with the first face down at the bottom, fold them, and turn the pages.

    `faces` holds the left and right of each printed side. The leaves are the right halves of the
    fronts going in, and then their left halves coming out. A short-edge flip puts a back's left
    behind its front's right.
    """
    sheets = list(zip(faces[::2], faces[1::2], strict=True))
    inwards = [(front[1], back[0]) for front, back in sheets]
    outwards = [(back[1], front[0]) for front, back in reversed(sheets)]
    return [page for leaf in inwards + outwards for page in leaf]


def read_folded(pdf):
    """The words of each page of the bound booklet."""
    faces = []
    for text in pdf._texts:
        width, height = text.page.get_size()
        halves = (text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2))
        faces.append([" ".join(half.split()) for half in halves])
    return folded(faces)


def chapters(tiny, count):
    for number in range(1, count + 1):
        tiny.write(f"book/{number}.md", f"# Topic {number}\n\nText of part {number}.\n")


def wide_table(rows=2):
    head = "| Move |" + "".join(f" Heading{n} |" for n in range(9))
    body = (f"| Row{r} |" + "".join(f" cell{r}x{n} |" for n in range(9)) for r in range(rows))
    return "\n".join(["::: wide", head, "|" + "---|" * 10, *body, ":::"])


def drawing(tiny, width, points):
    tiny.write(
        "templates/macros.html",
        f"{{% macro plan() %}}<figure>{{% call drawing({width}, 20, alt='A plan') %}}"
        f"{{{{ lettering('QQQ', 20, 10, {points}) }}}}{{% endcall %}}</figure>{{% endmacro %}}",
    )
    tiny.chapter("::: wide\n{{ plan() }}\n:::")


def sizes(pdf, letters=None):
    every = (each for page in range(len(pdf)) for each in pdf.type_sizes(page))
    return {round(size, 1) for letter, size in every if letters is None or letter in letters}


@pytest.mark.parametrize("pages", [4, 8, 12, 40])
def test_folding_the_sheets_puts_the_pages_in_order(pages):
    assert folded(sides(pages)) == list(range(pages))


@pytest.mark.parametrize("count", [1, 3, 4, 5])
@pytest.mark.slow
def test_a_folded_booklet_reads_from_its_cover_to_its_summary(tiny, made, count):
    chapters(tiny, count)
    tiny.write("book/summary.md", SUMMARY + "Highest roll wins.\n")
    pages = read_folded(made(booklet=True))

    written = 2 + count + 2  # The cover and contents, the chapters, the credits and summary.
    assert len(pages) == written + -written % 4
    assert "PRINT AND PLAY RULEBOOK" in pages[0]
    for number in range(1, count + 1):
        page = pages[number + 1]
        assert f"Text of part {number}." in page
        assert f"CHAPTER {number} · TOPIC {number}" in page
        assert page.endswith(f" {number + 2}")
    # The contents' page numbers come first in its text: the chapters', the credits', the summary's.
    assert pages[1].split()[: count + 2] == [*map(str, range(3, written)), str(len(pages))]
    assert all("For house rules" in page for page in pages[written - 1 : -1])
    assert "Highest roll wins." in pages[-1]


def test_a_long_summary_is_cut_between_rows_and_ends_on_the_back_cover(tiny, made):
    rows = "".join(f"| Roll{number}x | Win |\n" for number in range(40))
    tiny.write("book/summary.md", f"{SUMMARY}| Throw | Result |\n|---|---|\n{rows}")
    *_, inside, back = read_folded(made(booklet=True))
    assert re.findall(r"Roll(\d+)x", inside + back) == [str(number) for number in range(40)]
    assert "THROW" in inside
    assert "THROW" in back


def test_a_booklet_with_no_summary_has_its_title_on_the_back(tiny, made):
    pages = read_folded(made(booklet=True))
    assert len(pages) == 8
    assert pages[-1].upper() == "TINY"


@pytest.mark.parametrize(("paper", "sheet"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
@pytest.mark.slow
def test_a_booklet_is_on_sideways_sheets_with_clear_edges(tiny, made, paper, sheet):
    tiny.write("book/summary.md", SUMMARY + "Highest roll wins.\n")
    pdf = made(booklet=True, paper=paper)
    for side in range(len(pdf)):
        assert pdf.size(side) == pytest.approx(sheet, abs=0.05)
        left, top, right, bottom = pdf.ink(side)
        assert min(left, top, sheet[0] - right, sheet[1] - bottom) >= 6.35


def test_a_booklets_type_is_not_shrunk(tiny, made):
    tiny.chapter("Jjj jjj.")
    pdf = made(booklet=True)
    assert min(sizes(pdf)) >= 7
    assert min(sizes(pdf, "j")) >= 9.5


def test_the_kit_starts_a_booklet_on_the_front_of_a_sheet_and_says_how_to_bind_it(tiny, made):
    kit = made("kit", booklet=True)
    assert len(kit) == 2 + 8 // 2
    assert re.search(r"3–6 Rulebook .*short edge.*staple", kit.pages[0])
    assert "pages 3 to 6" in kit.pages[1]
    assert "2 sheets" in kit.pages[1]
    assert "PRINT AND PLAY RULEBOOK" in kit.pages[2]


def test_large_print_raises_even_a_games_own_small_type_and_stays_tagged(tiny, made):
    drawing(tiny, 60, 7)
    tiny.write("style.css", "td { font: 7pt/8pt Plain } .tip { font-size: 2.5mm }")
    tiny.write("book/summary.md", SUMMARY + "| A |\n|---|\n| b |\n\n::: tip Hint\nDuck.\n:::\n")
    pdf = made(large_print=True)
    assert min(sizes(pdf)) >= 16
    assert sizes(pdf, "Q") == {16}
    assert "/StructTreeRoot" in pdf.reader.root_object


@pytest.mark.slow
def test_a_page_reference_is_to_the_page_in_that_format(tiny, made):
    tiny.chapter("See [](#far){.page}.\n\n" + "Wait.\n\n" * 70 + "::: rule far Distant\nGo.\n:::")
    cited = []
    for pages in (made().pages, read_folded(made(booklet=True)), made(large_print=True).pages):
        cited.append(int(re.search(r"See p\. (\d+)", " ".join(pages))[1]))
        assert "Distant." in pages[cited[-1] - 1]
    assert cited[0] < min(cited[1:])


@pytest.mark.parametrize("choice", ["booklet", "large_print"])
@pytest.mark.slow
def test_a_table_that_is_too_wide_becomes_a_list_of_labelled_cells(tiny, made, choice):
    tiny.chapter(wide_table())
    text = made(**{choice: True}).text
    assert all(f"Heading{n}: cell{row}x{n}" in text for row in range(2) for n in range(9))


def test_a_wide_drawing_is_scaled_to_a_booklet_but_its_lettering_stays_legible(tiny, made):
    drawing(tiny, 170, 8)
    assert sizes(made(booklet=True), "Q") == {7}


def test_lettering_that_cannot_be_made_large_enough_is_reported_where_it_is_drawn(tiny, made):
    drawing(tiny, 170, 7)
    with pytest.raises(ContentError, match=r'macros.html:1: .*"QQQ" .* at least 16 pt'):
        made(large_print=True)
    assert not Path("build").exists()


def test_the_lettering_of_a_drawing_from_a_file_grows_in_large_print(tiny, read_pdf):
    size = 'width="72pt" height="20pt" viewBox="0 0 72 20"'
    label = '<text y="12" font-size="8" font-family="Label">Ж</text>'
    tiny.write("art/plate.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{label}</svg>')
    tiny.chapter("![A plate](art/plate.svg)")
    book = read_pdf(*build(load_game("tiny"), only=["rulebook"], large_print=True, strict=True))
    assert dict(book.type_sizes(2))["Ж"] == pytest.approx(8 * 182 / 86, abs=0.05)
