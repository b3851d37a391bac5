"""What holds for the PDFs of the sample game, and of every built-in game on both papers."""

import os
import re
import subprocess
import sys

import pytest

from boutbook.render.book.text import Book
from boutbook.render.parts import parts_of

PAPERS = {"a4": (210, 297), "letter": (8.5 * 25.4, 11 * 25.4)}
SPACER = "This page is blank, so that the cards start on a new sheet."


def separate_parts(kit):
    return [pdf for part, pdf in kit.items() if part != "kit"]


def pages_of(kit):
    """The merged kit has every page that there is, so each is looked at once."""
    return [(kit["kit"], page) for page in range(len(kit["kit"]))]


def first_pages(kit):
    """Where each part should start in the merged kit, after the guide, counting from 0."""
    starts, page = [], 1
    for pdf in separate_parts(kit):
        # Cards with backs start on the front of a sheet.
        page += page % 2 if "backs (turn on" in pdf.text else 0
        starts.append(page)
        page += len(pdf)
    return starts


def test_every_part_is_written_under_its_name_and_nothing_else_is(kit):
    name = kit.game.id
    written = {path.relative_to(kit.out).as_posix() for path in kit.out.glob("*/*")}
    assert written == {f"{name}/{name}-{part}-{kit.paper}.pdf" for part in parts_of(kit.game)}


def test_every_page_is_the_size_of_the_paper_and_only_cards_and_mats_lie_sideways(kit):
    for part, pdf in kit.items():
        for page in range(len(pdf)):
            size = sorted(pdf.size(page)) if part in ("cards", "map", "kit") else pdf.size(page)
            assert size == pytest.approx(PAPERS[kit.paper], abs=0.05), (part, page + 1)


def test_every_font_is_embedded_and_is_one_of_ours(kit):
    for part, pdf in kit.items():
        for page in pdf.reader.pages:
            fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
            assert fonts
            for font in fonts:
                descriptor = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
                assert {"/FontFile2", "/FontFile3"} & descriptor.keys(), part
                assert re.match(r"/[A-Z]{6}\+(Text|Plain|Label|Display)\b", font["/BaseFont"])


def test_no_ink_lies_within_a_quarter_inch_of_an_edge(kit):
    for pdf, page in pages_of(kit):
        (left, top, right, bottom), (width, height) = pdf.ink(page), pdf.size(page)
        assert min(left, top, width - right, height - bottom) >= 6.35, f"page {page + 1}"


def test_no_text_is_under_seven_points(kit):
    small = {}
    for pdf, page in pages_of(kit):
        sizes = list(pdf.type_sizes(page))
        assert sizes
        # Pango keeps sizes in 1024ths of a pixel.
        if letters := "".join(letter for letter, size in sizes if size < 6.99):
            small[page + 1] = letters
    assert small == {}


def test_nothing_reads_like_a_program_s_output(kit):
    clumsy = (
        r"(?<![\d.–])(?<!to )(?<!or )\b1 (points|squares|rounds|hits)\b"
        r"|[+−] ?0\b(?!\.\d*[1-9])|\+ ?[-−]\d|\{\{|\{%|:::|\*\*|&\w+;|\b00\b"
    )
    assert [found[0] for found in re.finditer(f".{{20}}({clumsy})", kit["kit"].text)] == []


def test_the_contents_keep_to_one_page(kit):
    first = kit.game.once(Book).chapters[0].place.title
    assert next(page for _, title, page in kit["rulebook"].bookmarks() if title == first) == 2


def test_each_chapter_and_heading_has_a_bookmark_on_its_page(kit):
    book = kit["rulebook"]
    expected = [
        (depth, place.title)
        for chapter in kit.game.once(Book).chapters
        for depth, places in enumerate(([chapter.place], chapter.headings))
        for place in places
    ]
    marks = book.bookmarks()
    in_order = iter((depth, title) for depth, title, _ in marks)
    assert all(each in in_order for each in expected)
    for _, title, page in marks:
        assert title.casefold() in book.pages[page].casefold()


def test_printed_page_numbers_are_the_pages_that_they_link_to(kit):
    """We write these into WeasyPrint's private boxes, so a new version of it could undo them."""
    cited = [
        (page, int(found[1]), target + 1)
        for page, words, target in kit["rulebook"].links()
        if (found := re.fullmatch(r"(?:p\.\s*)?(\d+)(?:–\d+)?", words))
    ]
    in_contents = [each for each in cited if each[0] == 1]
    assert len(cited) > len(in_contents) >= len(kit.game.once(Book).chapters)
    assert [each for each in cited if each[1] != each[2]] == []


def test_a_rule_s_number_links_to_the_page_that_has_the_rule(kit):
    book = kit["rulebook"]
    rules = {r.number: r.title for chapter in kit.game.once(Book).chapters for r in chapter.rules}
    cited = [(words, target) for _, words, target in book.links() if words in rules]
    assert cited
    for number, target in cited:
        assert rules[number].casefold() in book.pages[target].casefold()


def test_a_search_finds_the_cover_s_title_once(kit):
    """The shadow under a title is a drawing, and not a second copy of the words."""
    assert kit["rulebook"].pages[0].casefold().count(kit.game.title.casefold()) == 1


def test_the_kit_is_a_guide_and_then_every_part(kit):
    expected = kit["kit"].pages[:1]
    for start, pdf in zip(first_pages(kit), separate_parts(kit), strict=True):
        expected += [SPACER] * (start - len(expected)) + pdf.pages
    assert kit["kit"].pages == expected


def test_the_guide_gives_the_pages_of_each_part(kit):
    names = [title for depth, title, _ in kit["kit"].bookmarks() if depth == 0][1:]
    for name, start, pdf in zip(names, first_pages(kit), separate_parts(kit), strict=True):
        pages = f"{start + 1}–{start + len(pdf)}" if len(pdf) > 1 else start + 1
        assert f" {pages} {name}" in kit["kit"].pages[0]


def test_the_kit_bookmarks_each_part_with_its_own_bookmarks_beneath(kit):
    marks = kit["kit"].bookmarks()
    assert [page for depth, _, page in marks if depth == 0] == [0, *first_pages(kit)]
    assert [mark for mark in marks if mark[0]] == [
        (depth + 1, title, start + page)
        for start, pdf in zip(first_pages(kit), separate_parts(kit), strict=True)
        for depth, title, page in pdf.bookmarks()
    ]


def test_links_in_the_kit_lead_where_they_did_in_their_part(kit):
    expected = [
        (start + page, words, start + target)
        for start, pdf in zip(first_pages(kit), separate_parts(kit), strict=True)
        for page, words, target in pdf.links()
    ]
    assert expected
    assert kit["kit"].links() == expected


@pytest.mark.slow
def test_a_part_built_alone_in_another_process_has_the_same_bytes(kit, tmp_path):
    folder = kit.game.folders.own
    command = ["build", folder, "--only", "cards", "--paper", kit.paper, "--out", tmp_path]
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Pacific/Auckland"}
    subprocess.run(
        [sys.executable, "-m", "boutbook", *command],
        env=os.environ | elsewhere | {"BOUTBOOK_CACHE_DIR": str(tmp_path / "empty")},
        capture_output=True,
        check=True,
    )
    (again,) = tmp_path.glob("*/*.pdf")
    assert again.read_bytes() == kit["cards"].bytes
