"""The sample game, a solo crawl with no Python and no templates, as its kit prints it."""

import re
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[3] / "samples" / "saltwick"


@pytest.fixture
def pages(sample_kit):
    """The words on each page of each part, in lower case."""
    return {part: [page.lower() for page in pdf.pages] for part, pdf in sample_kit.items()}


def test_it_has_no_code_and_no_templates():
    assert not [path for path in SAMPLE.rglob("*") if path.suffix in (".py", ".html", ".css")]


def test_it_verifies_without_a_warning(run):
    result = run("verify", SAMPLE)
    assert (result.exit_code, result.output) == (0, "saltwick: 2 of 2 examples are current.\n")


def test_thirty_cards_each_have_a_back(pages):
    faces, backs = pages["cards"][::2], pages["cards"][1::2]
    assert [len(re.findall(r"rule \d\.\d", page)) for page in faces] == [8, 8, 8, 6]
    # A page's slug names the game once more.
    assert [page.count("saltwick") for page in backs] == [8 + 1, 8 + 1, 8 + 1, 6 + 1]
    assert " ".join(faces).count("it has had years to grow") == 3


def test_the_map_has_its_labels_and_its_key(pages):
    (page,) = pages["map"]
    for words in ("old shaft", "the sump", "tide bell", "rubble", "no way through"):
        assert words in page


def test_a_sheet_has_an_inventory_and_derived_values(pages):
    assert "inventory" in pages["sheet"][0]
    assert "5 + 2 × brawn" in pages["sheet"][0]
    (pim,) = (page for page in pages["roster"] if "pim tallow" in page)
    assert "oil flask bandage" in pim


def test_the_roster_table_has_derived_values_choices_and_lists(pages):
    health, pack = 5 + 2 * 3, 3 + 0
    assert f"marl ketteridge 3 0 1 {health} {pack} hewer pick, rope" in " ".join(pages["rulebook"])


def test_the_odds_are_those_of_two_dice(pages):
    # With 1 added, 2 to 5 is a botch, 6 to 8 a scrape, and 9 to 12 a triumph.
    ways = (1 + 2 + 3 + 4, 5 + 6 + 5, 4 + 3 + 2 + 1)
    assert " 1 " + " ".join(f"{each / 36:.0%}" for each in ways) in " ".join(pages["rulebook"])


def test_no_page_speaks_of_fighters(pages):
    kit = " ".join(pages["kit"])
    assert "lamplighter" in kit
    assert "fighter" not in kit
