import pytest

from boutbook import load_game, verify_game


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A [Slam]{.term}.", []),
        ("A [Slam]{.term}.\n\nA [Pin]{.term}.", ['1.md:4: glossary.yaml has no "Pin": use Slam']),
        ("A slam.", ["glossary.yaml:1: no chapter defines it: write [Slam]{.term} there"]),
        ("A [Slam]{.term}. {% if false %}A [Pin]{.term}.{% endif %}", []),
    ],
)
def test_verify_matches_the_terms_with_the_glossary_as_a_build_would(write, text, said):
    write("g/game.yaml", "format: 1\ntitle: G\n")
    write("g/glossary.yaml", "Slam: A throw.\n")
    write("g/book/1.md", f"# Moves\n{text}\n")
    faults = verify_game(load_game("g")).faults
    assert [str(fault).replace("\\", "/").rpartition("/")[2] for fault in faults] == said
