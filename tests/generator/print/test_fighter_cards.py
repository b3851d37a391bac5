"""The card-sized sheet, read from real PDFs."""

from dataclasses import replace

import pytest

from boutbook import built_in_games, load_fighters, load_game
from boutbook.fighters.fighter import Misspent
from boutbook.fighters.roster import roster
from boutbook.fighters.schema import read_schema
from boutbook.print.press import Press
from boutbook.render.paper import UNPRINTABLE, Paper
from boutbook.render.sheets.fighter_cards import render_fighter_cards

OVERSPENT = Misspent(("traits",), 22, 20, (), "a fighter")
STATS = ["might", "agility", "constitution", "intelligence", "wisdom", "charm"]
STATS += ["luck", "aim", "nerve", "stealth", "piloting", "engineering"]


@pytest.fixture
def cards(tmp_path, read_pdf):
    def print_for(game, fighters=(), paper=Paper.LETTER):
        printed = Press(game).print(render_fighter_cards(game, paper, fighters), "cards")
        (tmp_path / "cards.pdf").write_bytes(printed.pdf)
        return read_pdf(tmp_path / "cards.pdf")

    return print_for


@pytest.fixture
def pilots(tiny):
    """Write a game of a dozen stats and nothing else, and give it with some of its fighters."""
    fields = "".join(f"  {key}: {{type: number, min: 1, max: 20}}\n" for key in STATS)
    fields += "  side: {type: choice, choices: [free-traders]}\n"
    tiny.write("fighter.yaml", f"fields:\n{fields}derived:\n  health: might + 30\n")
    values = ", ".join(f"{key}: {value}" for value, key in enumerate(STATS, 1))

    def load(*names):
        rows = (f"- {{name: '{name}', side: free-traders, {values}}}\n" for name in names)
        game = load_game("tiny")
        return game, load_fighters(game, [tiny.write("club.yaml", "".join(rows))])

    return load


def widest(record):
    """The longest text that each of a record's fields may hold, in the widest letter."""
    return {
        key: "W" * field.max
        for key, field in record.fields.items()
        if field.kind == "text" and key != "portrait"
    }


@pytest.mark.slow_but_for("troopers")
@pytest.mark.parametrize("name", built_in_games())
def test_every_games_card_holds_the_longest_text_or_none(name, cards, renamed):
    game = load_game(name)
    record, first = game.once(read_schema).record, roster(game)[0]
    inner = {k: v | widest(record.fields[k]) for k, v in first.values.items() if type(v) is dict}
    worst = replace(renamed(game, first, **widest(record), **inner), house_rules=(OVERSPENT,))
    pdf = cards(game, [first, worst, None])
    assert pdf.bookmarks() == [(0, first.name, 0), (0, "W" * 60, 0)]
    assert first.values["tagline"] in pdf.text
    assert pdf.text.count("HOUSE-RULED") == pdf.text.split().count("Name") == 1
    # The name is whole. So is the tagline, unless the margin says that it was left off.
    assert "W" * 60 in pdf.text.replace(" ", "")
    assert ("W" * 120 in pdf.text.replace(" ", "")) != ("no room on 1 card" in pdf.text)
    assert min(size for _, size in pdf.type_sizes(0)) >= 6.99


def test_with_no_fighter_there_is_a_page_of_blanks(cards, pilots):
    pdf = cards(pilots("Ace")[0], paper=Paper.A4)
    left, top, right, bottom = pdf.ink(0)
    assert (len(pdf), pdf.text.split().count("Name")) == (1, 8)
    assert min(left, top, 297 - right, 210 - bottom) >= UNPRINTABLE


def test_a_wrestlers_sums_are_done(cards, deathslam, brick):
    text = cards(deathslam, load_fighters(deathslam, [brick])).text
    # Crowd Support is 5 × 4 + 5. A slam deals 5 + 3, and a finisher 3 more.
    assert "Crowd 25" in text
    assert "Slam 2 4+ 8" in text
    assert "The Wall" in text
    assert "Slam, 5 Momentum 2 4+ 11" in text


def test_a_schema_alone_makes_a_card_and_the_ninth_starts_a_page(cards, pilots):
    names = ["<b>&{{", "Жанна Щербакова", "Ηρακλής", *"DEFGH", "Ninth"]
    game, fighters = pilots(*names)
    pdf = cards(game, [*fighters[:8], replace(fighters[8], house_rules=(OVERSPENT,) * 2)])
    assert pdf.bookmarks() == [(0, name, index // 8) for index, name in enumerate(names)]
    assert all((name if name == "Ηρακλής" else name.upper()) in pdf.text for name in names)
    shown = [f"{key.title()} {value}" for value, key in enumerate(STATS, 1)]
    shown += ["Health 31", "Side Free Traders", "House-ruled: Traits 22 of 20; Traits 22 of 20."]
    assert [words for words in shown if words not in pdf.pages[1]] == []


@pytest.mark.parametrize(("size", "inches"), [("tarot", 2.75), ("mini", 2.5)])
def test_a_card_is_as_wide_as_the_games_unless_those_are_too_small(
    cards, tiny, pilots, size, inches
):
    tiny.write("cards.yaml", f"size: {size}\ndecks: [{{name: A, cards: [{{title: B, text: C}}]}}]")
    cuts = sorted({x for x, _, other, _ in cards(*pilots("Ace")).lines(0) if x == other})
    assert cuts[-1] - cuts[0] == pytest.approx(inches * 25.4, abs=0.02)
