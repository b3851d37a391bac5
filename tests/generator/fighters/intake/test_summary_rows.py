"""Totals rows, footnotes and placeholder words, which are not records or names."""

from pathlib import Path

import pytest

from boutbook import ContentError, load_fighters, load_game
from boutbook.fighters.intake.writers import roster_bytes
from boutbook.fighters.roster import check_fighters
from boutbook.render.cards.decks import read_decks

ROSTER = "Name,Luck,Tagline\nAnn,4\nBob,6\n"
DECK = "Name,Qty,Text\nRat,1,Bites.\nBat,2,Flies.\n"
SCHEMA = """
fields:
  luck: {type: number, default: 3}
  gear: {type: list, optional: true}
  pet: {type: record, optional: true, fields: {name: {type: text}}}
"""


@pytest.fixture(autouse=True)
def manifest(write):
    write("tiny/game.yaml", "format: 1\ntitle: Tiny")


@pytest.fixture
def read_roster(write):
    def read(text):
        write("tiny/fighter.yaml", SCHEMA)
        Path("club.csv").write_text(text)
        fighters, faults = check_fighters(load_game("tiny"), ["club.csv"])
        return fighters, faults.errors

    return read


@pytest.fixture
def read_titles(write):
    def read(text):
        write("tiny/cards.csv", text)
        write("tiny/cards.yaml", "decks: [{name: Deck, spreadsheet: cards.csv}]")
        return list(dict.fromkeys(card.title for card in read_decks(load_game("tiny"))[0]))

    return read


@pytest.mark.parametrize(
    "footer",
    [
        "Total,10",
        "\nTOTAL:,10,-",
        "Grand total,10.0",
        "Total luck,10",
        "Total (2 fighters),10",
        "Итого,10",
        "Total,10\nAverage,5",
        "Total: 2 fighters",
        "* Luck is rolled at the door",
        "Note: bring your own dice",
        "Last updated 3 May 2026",
        "\nEntries close on Friday at noon.",
        "Total,10\n\n† Provisional",
    ],
)
def test_roster_skips_totals_and_notes(read_roster, footer):
    fighters, errors = read_roster(ROSTER + footer)
    assert ([fighter.name for fighter in fighters], errors) == (["Ann", "Bob"], [])


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("Total Eclipse,10", ["Total Eclipse"]),
        ("Sum Dum Goy,10", ["Sum Dum Goy"]),
        ("Average Joe,5", ["Average Joe"]),
        ("Max,6", ["Max"]),
        ("Total,7,Wrecks everything", ["Total"]),
        ("Total,3\nCy,2", ["Total", "Cy"]),
        ("'Total,10", ["Total"]),
        ("\nCy", ["Cy"]),
        ("*Star*", ["*Star*"]),
        ("#1 Fan", ["#1 Fan"]),
        ("The Man With No Name", ["The Man With No Name"]),
        ("Sammy Davis Jr.", ["Sammy Davis Jr."]),
        ("'Ere We Go Lads,2", ["'Ere We Go Lads"]),
    ],
)
def test_roster_keeps_fighters_that_resemble_summaries(read_roster, rows, names):
    fighters, errors = read_roster(ROSTER + rows)
    assert ([fighter.name for fighter in fighters], errors) == (["Ann", "Bob", *names], [])


@pytest.mark.parametrize(
    "rows",
    [
        "Total,7",
        "Total,10,too many?",
        "Total",
        "Total,10\nCy,2",
        "Subtotal,9\nCy,2",
        "†Cy",
        "Entries close on Friday at noon.",
        "* Paid in cash,,or by card",
        "-- Reserves --\nCy,2",
    ],
)
def test_roster_reports_ambiguous_row(read_roster, rows):
    _, (error,) = read_roster(ROSTER + rows)
    assert (error.where.line, " could be " in error.message) == (4, True)


@pytest.mark.parametrize(
    "footer", ["Total,3", "Total,3,3 cards in all", "\n* Print two sets for teams"]
)
def test_deck_skips_totals_and_notes(read_titles, footer):
    assert read_titles(DECK + footer) == ["Rat", "Bat"]


def test_deck_keeps_card_called_total(read_titles):
    assert read_titles(f"{DECK}Total,3,Add up your dice.") == ["Rat", "Bat", "Total"]


def test_deck_keeps_titles_that_are_sentences(read_titles):
    titles = ["Name a red fruit.", "Sing a song.", "Tell us about the worst meal that you ate."]
    assert read_titles("\n".join(["Title", *titles])) == titles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Bat,2\nName,Qty\nRat,1\n", "row 1: this card is above the headings"),
        ("Name,Quantty\nRat,2\n", 'column B: .* did you mean "quantity"'),
    ],
)
def test_deck_reports_data_that_would_be_skipped(read_titles, text, message):
    with pytest.raises(ContentError, match=message):
        read_titles(text)


def test_optional_record_distinguishes_names_from_placeholders(read_roster):
    names, placeholders = ["Na", "Nil", "Null", "'None"], ["", "-", "n/a", "N/A", "NA", "none"]
    rows = [f"Ada,{text}" for text in ("None", *names, *placeholders)]
    fighters, (error,) = read_roster("\n".join(["Name,Pet name", *rows]))
    pets = [fighter.as_written().get("pet") for fighter in fighters]
    assert pets == [{"name": name.lstrip("'")} for name in names] + [None] * len(placeholders)
    assert str(error).startswith('club.csv, row 2, column B (Ada): Pet name is "None"')


def test_free_list_keeps_item_called_na(read_roster):
    (fighter,), _ = read_roster("Name,Gear\nAda,Na; Cl; n/a")
    assert list(fighter.values["gear"]) == ["Na", "Cl"]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_written_roster_keeps_reserved_names(read_roster, suffix):
    rows = "Ann,1,'None\nBob,2,'n/a\n'#N/A,3,'-\n'* a note,4\n'Total,10"
    fighters, errors = read_roster(f"Name,Luck,Pet name\n{rows}")
    assert (len(fighters), errors) == (5, [])
    game = load_game("tiny")
    Path(f"copy{suffix}").write_bytes(roster_bytes(game, fighters, suffix))
    assert [f.to_json() for f in load_fighters(game, f"copy{suffix}")] == [
        f.to_json() for f in fighters
    ]
