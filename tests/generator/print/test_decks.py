"""Decks from spreadsheets, and icons in text."""

import pytest
import xlsxwriter

from boutbook import ContentError, build, load_game
from boutbook.load.folders import SHARED
from boutbook.render.cards.decks import read_decks

DECK = "decks:\n  - name: Deck\n    spreadsheet: cards.csv\n"


@pytest.fixture
def deck(tiny):
    def read(table, more=""):
        tiny.write("cards.csv", table)
        tiny.write("cards.yaml", DECK + more)
        return read_decks(load_game("tiny"))[0]

    return read


def test_each_row_makes_its_quantity_of_cards_with_its_own_back(deck):
    table = "My deck\n\nName;Qty;Back\nRat;2;\nGhost;0;\nKing;;Boss\n"
    cards = deck(table, "    back: {title: Foe}\n")
    assert [(c.title, c.back.title) for c in cards] == [("Rat", "Foe")] * 2 + [("King", "Boss")]


@pytest.mark.parametrize("more", ["", "    each_row: {text: '{{ item.text }}'}\n"])
def test_a_cell_has_emphasis_and_icons_but_is_never_run(deck, more):
    (card,) = deck("title,text\nRat,**Bite** 2*3*4 :heart: {{ 6 * 7 }} <i> [a](b)\n", more)
    assert "<strong>Bite</strong>" in card.text
    assert "icons/heart.svg" in card.text
    assert card.text.striptags() == "Bite 2*3*4 {{ 6 * 7 }} <i> [a](b)"


def test_other_columns_are_numbers_and_text_for_each_row(deck):
    more = """\
    each_row:
      kicker: "{{ item.hit_points * 2 if item.home == 'fen' }}"
      stats: {Bonus: "{{ item.bonus }}"}
"""
    rat, bat = deck("title,Hit Points,Home,Bonus\nRat,4,fen,+1\nBat,1,cave,\n", more)
    assert (rat.kicker, rat.stats, bat.kicker, bat.stats) == ("8", (("Bonus", "+1"),), "", ())


def test_every_bad_row_is_reported_at_its_cell(deck):
    rows = ["Rat,lots,,", ",1,Lost,", "Bat,1,:hart:,", "Cat,1,,nowhere", "Dog,1,a,,b"]
    with pytest.raises(ContentError) as caught:
        deck("\n".join(["title,qty,text,art", *rows]))
    places = [(fault.where.line, fault.where.columns) for fault in caught.value.faults]
    assert places == [(2, "B"), (3, "A"), (4, "C"), (5, "D"), (6, "E")]
    assert 'did you mean "heart"' in str(caught.value)


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("", "is empty"),
        ("a,b\n1,2", '"title"'),
        ("title,Title\na,b", "two columns"),
        ("title", "no card"),
        ("title,qty\nRat,2\nTotal,2", "could be a totals row or a card"),
    ],
)
def test_a_table_that_is_no_deck_says_why(deck, table, problem):
    with pytest.raises(ContentError, match=problem):
        deck(table)


def test_the_code_fence_round_a_pasted_table_is_no_card(deck):
    assert [card.title for card in deck("```csv\ntitle,qty\nRat,1\n```\n")] == ["Rat"]


def test_a_workbook_gives_the_sheet_that_is_named(tiny):
    with xlsxwriter.Workbook("tiny/cards.xlsx") as workbook:
        for name, copies in (("Rat", 1), ("Key", 3)):
            sheet = workbook.add_worksheet(f"{name}s")
            sheet.write_row(0, 0, ["Title", "Copies"])
            sheet.write_row(1, 0, [name, copies])
    tiny.write("cards.yaml", DECK.replace("csv", "xlsx") + "    sheet: Keys\n")
    assert [card.title for card in read_decks(load_game("tiny"))[0]] == ["Key"] * 3


@pytest.mark.parametrize("size", ["mini", "bridge", "poker", "tarot"])
def test_a_full_card_and_a_pale_one_pass_preflight_at_every_size(tiny, read_pdf, size):
    table = "title,type,art,text,flavour,colour\nBarrow Wight,Foe,skull,Lose 2 :heart:.,Boo.,third"
    tiny.write("cards.csv", f"{table}\nCalm,Event,,Rest.,,second\n")
    more = "    back: {title: Foes, art: key}\n    each_row: {stats: {Might: 3}}\n"
    tiny.write("cards.yaml", f"size: {size}\n{DECK}{more}")
    pdf = read_pdf(*build(load_game("tiny"), only=["cards"], strict=True))
    assert all(words in pdf.text for words in ("WIGHT", "Boo.", "Rest.", "FOES"))


def test_a_chapter_shows_a_card_and_leaves_other_colons_alone(tiny, deck):
    deck("title,text\nRat,It bites.\n")
    tiny.chapter('At 10:30:45, a:b:c costs 2:coin: \\:so:.\n\n{{ show_card("Rat") }}')
    text = tiny.build().text
    assert "It bites." in text
    assert "10:30:45, a:b:c" in text
    assert ":so:" in text
    assert "coin" not in text


def test_a_chapter_that_shows_no_such_card_is_told_the_nearest(tiny, deck):
    deck("title\nWight\n")
    tiny.chapter('{{ show_card("Wigt") }}')
    (fault,) = tiny.faults()
    assert fault.endswith('1.md:5: there is no card "Wigt": did you mean "Wight"?')


def test_copies_may_be_worked_out_for_each_item(tiny):
    tiny.write("rules.yaml", "foes: {rat: 3, king: 1}")
    card = "{each: rules.foes, title: '{{ item }}', copies: '{{ rules.foes[item] }}'}"
    tiny.write("cards.yaml", f"decks: [{{name: Foes, cards: [{card}]}}]")
    assert [card.title for card in read_decks(load_game("tiny"))[0]] == ["rat"] * 3 + ["king"]


@pytest.mark.parametrize("copies", ["0", "1.5", "lots", "'{{ 100 + 1 }}'"])
def test_copies_must_come_to_a_whole_number_in_range(tiny, copies):
    tiny.write("cards.yaml", f"decks:\n- name: Foes\n  cards: [{{title: Rat, copies: {copies}}}]")
    with pytest.raises(ContentError, match=r"cards.yaml:3: .* a whole number from 1 to 100"):
        read_decks(load_game("tiny"))


def test_a_card_in_the_book_has_a_legible_rule_number(tiny):
    tiny.write("cards.yaml", "decks: [{name: Foes, cards: [{title: Rat, text: Hi., rule: bite}]}]")
    tiny.chapter('::: rule bite Bite\nRoll.\n:::\n\n{{ show_card("Rat") }}')
    warnings = []
    build(load_game("tiny"), only=["rulebook"], warn=warnings.append)
    assert warnings == []


def test_an_icon_of_the_games_own_is_whole_on_a_back_as_a_shared_one_is(tiny):
    tiny.write("cards.yaml", "decks: [{name: A, back: {title: A, art: key}, cards: [{title: B}]}]")
    shared = tiny.build("cards").picture(1)
    tiny.write("art/icons/key.svg", (SHARED / "icons/key.svg").read_text("utf-8"))
    assert tiny.build("cards").picture(1).tobytes() == shared.tobytes()
