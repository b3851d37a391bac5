"""Text from `game.yaml` and front matter that every format of the rulebook prints."""

import pypdfium2
import pytest

from boutbook import build, load_game
from boutbook.render.book.licence import list_licence_paragraphs

MANIFEST = "format: 1\ntitle: Tiny\n"


def build_text(game, **options):
    (path,) = build(game, only=["rulebook"], strict=True, **options)
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(
            word for page in pdf for word in page.get_textpage().get_text_range().split()
        )


def list_lines(game):
    return [(each.parent_title, each.lines) for each in list_licence_paragraphs(game)]


@pytest.mark.parametrize(
    ("language", "options", "heading"),
    [
        ("en", {}, "Licence"),
        ("de", {"booklet": True}, "Lizenz"),
        ("es", {"large_print": True}, "Licencia"),
    ],
)
def test_rulebook_prints_licence_as_plain_text(tiny, language, options, heading):
    licence = "© Ann *Other* <ann@example.org> {{ 1 }} & co."
    tiny.write("game.yaml", f"{MANIFEST}language: {language}\nlicence: '{licence}'\n")
    assert f"{heading}. {licence}" in build_text(load_game("tiny"), **options)


def test_rulebook_attributes_parent_licence_to_parent(tiny, write):
    tiny.write("game.yaml", f"{MANIFEST}licence: CC BY 4.0\n")
    tiny.write(
        "templates/macros.html",
        '{% macro credits_block(notes) %}<h2 id="appendix-credits">Thanks</h2>{% endmacro %}',
    )
    write("variant/game.yaml", "extends: ../tiny\ntitle: Variant\n")
    text = build_text(load_game("variant", allow_code=True))
    assert "This game builds on Tiny, whose own licence is: CC BY 4.0" in text
    assert "Licence." not in text


def test_rulebook_prints_whole_licence_file_longer_than_page(tiny):
    clauses = [f"Clause {number} applies." for number in range(80)]
    tiny.write("LICENSE", "\n\n".join(["=" * 200, *clauses]))
    text = build_text(load_game("tiny"))
    assert [clause for clause in clauses if clause not in text] == []


def test_list_licence_paragraphs_prefers_manifest_to_file(tiny):
    tiny.write("License.TXT", "Free to\n  print.\n\nNot to sell.\n")
    assert list_lines(load_game("tiny")) == [(None, ["Free to print."]), (None, ["Not to sell."])]
    tiny.write("game.yaml", f"{MANIFEST}licence: |\n  Text: CC0\n  Art: CC BY\n")
    assert list_lines(load_game("tiny")) == [(None, ["Text: CC0", "Art: CC BY"])]


def test_list_licence_paragraphs_puts_own_licence_before_parent_licence(tiny, write):
    tiny.write("game.yaml", f"{MANIFEST}licence: MIT\n")
    write("variant/game.yaml", "extends: ../tiny\ntitle: Variant\nlicence: CC0\n")
    assert list_lines(load_game("variant", allow_code=True)) == [(None, ["CC0"]), ("Tiny", ["MIT"])]


def test_list_licence_paragraphs_is_empty_without_licence(tiny):
    assert list_lines(load_game("tiny")) == []


def test_booklet_prints_summary_intro(tiny):
    tiny.write(
        "book/summary.md", "---\nback_cover: true\nintro: Keep it handy.\n---\n# Sum\n\nRoll."
    )
    assert "Keep it handy." in build_text(load_game("tiny"), booklet=True)
