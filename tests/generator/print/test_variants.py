"""Every built-in kit, strictly, in every variant. Run it with `make variants`."""

import pytest

from boutbook import build, built_in_games, load_game

pytestmark = [
    pytest.mark.variants,
    pytest.mark.parametrize("paper", ["a4", "letter"]),
    pytest.mark.parametrize("game", built_in_games()),
]

DIE_FACE = 16 * 16


@pytest.fixture
def strictly(game, paper, tmp_path, read_pdf):
    def built(*parts, **options):
        paths = build(load_game(game), tmp_path, paper=paper, only=parts, strict=True, **options)
        pdfs = [read_pdf(path) for path in paths]
        for pdf in pdfs if options.get("low_ink") else ():
            patches = {page + 1: pdf.largest_patch(page) for page in range(len(pdf))}
            assert not {page: area for page, area in patches.items() if area >= DIE_FACE}
        return pdfs

    return built


def test_the_low_ink_kit_has_no_area_as_large_as_a_die_face(strictly):
    (kit,) = strictly("kit", low_ink=True)
    assert len(kit) > 20


@pytest.mark.parametrize("low_ink", [False, True], ids=["colour", "low-ink"])
def test_the_booklet_is_whole_sheets_with_the_summary_on_the_outside(strictly, low_ink):
    (booklet,) = strictly("rulebook", booklet=True, low_ink=low_ink)
    assert len(booklet) % 2 == 0
    assert "summary" in booklet.pages[0].lower()


@pytest.mark.parametrize("low_ink", [False, True], ids=["colour", "low-ink"])
def test_no_large_print_is_under_sixteen_points(strictly, low_ink):
    (book,) = strictly("rulebook", large_print=True, low_ink=low_ink)
    assert min(size for page in range(len(book)) for _, size in book.type_sizes(page)) >= 15.95


@pytest.mark.parametrize(
    ("cards", "bleed", "low_ink"),
    [
        ("fold", 0, False),
        ("fold", 3, True),
        ("fronts", 4, False),
        ("long-edge", 3, False),
        ("short-edge", 3, True),
    ],
)
def test_cards_and_tokens_keep_their_ink_on_the_paper(strictly, cards, bleed, low_ink):
    parts = ["cards", "tokens"] if cards.endswith("edge") else ["cards"]
    for pdf in strictly(*parts, cards=cards, bleed=bleed, offset=(2, -2), low_ink=low_ink):
        assert min(pdf.ink(0)[:2]) >= 6.25
