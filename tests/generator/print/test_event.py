"""The event pack, read from real PDFs."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from markupsafe import Markup

from boutbook import ContentError, UsageError, built_in_games, load_fighters, load_game
from boutbook.fighters.fighter import Misspent
from boutbook.fighters.roster import roster
from boutbook.print.event import build_event
from boutbook.print.press import Press
from boutbook.render.event.chart import render_chart
from boutbook.render.event.pages import render_front
from boutbook.render.event.plan import plan_event
from boutbook.render.event.tokens import render_named_tokens
from boutbook.render.paper import UNPRINTABLE, Paper

OVERSPENT = Misspent(("traits",), 22, 20, (), "a fighter")
AWKWARD = ["W" * 60, "Sam Smith", "Sam Smith", "<b>&{{", "Ηρακλής Щербаков"]


@pytest.fixture
def club(tiny):
    """A game with only a schema, and fighters of these names."""
    tiny.write("fighter.yaml", "fields: {might: {type: number, default: 1}}")

    def enter(names):
        game, text = load_game("tiny"), "".join(f"- name: '{name}'\n" for name in names)
        return game, load_fighters(game, [tiny.write("club.yaml", text)])

    return enter


def words_of(printable):
    pages = (
        each.markup(None) if callable(each.markup) else each.markup for each in printable.sections
    )
    return [Markup(str(page).replace("<", " <")).striptags() for page in pages]


def tokens_of(game, fighters):
    return render_named_tokens(game, Paper.A4, plan_event(game, fighters).entrants)


@pytest.mark.slow_but_for("letter")
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_schema_alone_makes_a_whole_pack(club, read_pdf, paper):
    game, fighters = club(AWKWARD)
    fighters[1] = replace(fighters[1], house_rules=(OVERSPENT,))
    files = build_event(game, fighters, "out", paper=paper, title="<i>Winter</i> *Open*")
    assert files == [Path(f"out/tiny/tiny-event-{paper}.pdf")]

    pdf = read_pdf(files[0])
    front, chart, tokens, *sheets = pdf.pages
    parts = [(title, page) for depth, title, page in pdf.bookmarks() if not depth]
    assert parts == [("Who is in it", 0), ("Chart", 1), ("Named tokens", 2), ("Sheets", 3)]
    assert "<I>WINTER</I> *OPEN*" in front
    assert "5 entrants: 5 rounds at 2 tables." in front
    assert "4–8 Sheets" in front
    assert all(name.replace(" ", "") in front.replace(" ", "") for name in AWKWARD)
    assert front.count("House-ruled: Traits 22 of 20.") == 1
    # Each is in the table of results, and in four bouts.
    assert chart.count("<b>&{{") == 5
    assert re.search("W+…", tokens)
    assert re.findall(r"(\d) SAM SMITH", tokens) == ["2", "2", "3", "3"]
    assert [re.search(r"Entrant (\d)", sheet)[1] for sheet in sheets] == list("12345")
    for page in range(4):
        (width, height), (left, top, right, bottom) = pdf.size(page), pdf.ink(page)
        assert min(left, top, width - right, height - bottom) >= UNPRINTABLE
        assert min(size for _, size in pdf.type_sizes(page)) >= 6.99


@pytest.mark.slow_but_for("troopers")
@pytest.mark.parametrize("name", built_in_games())
def test_every_games_tokens_hold_the_longest_name(name, renamed, tmp_path, read_pdf):
    game = load_game(name)
    longest = renamed(game, roster(game)[0], name="W" * 60, short_name=None)
    two_words = renamed(game, roster(game)[0], name="Жанна Щербакова", short_name=None)
    path = tmp_path / "tokens.pdf"
    path.write_bytes(Press(game).print(tokens_of(game, [longest, two_words]), "tokens").pdf)
    assert re.search("1 W+….* 2 ЖАННА ЩЕРБАКОВА", read_pdf(path).text)


def test_only_a_wrestler_with_a_manager_gets_a_managers_token(deathslam):
    fighters = load_fighters(deathslam, ["rustjaw", "baron-bones"])
    (page,) = words_of(tokens_of(deathslam, fighters))
    assert re.search("RUSTJAW PRONE BONES PRONE Managers .* MISTER GRAVES USED Centimetres", page)
    assert page.count("USED") == 1


def test_entrants_get_the_tokens_of_ready_made_fighters_and_no_others(tiny, club):
    each = "{each: roster(), label: '{{ item.name }} up', back: {label: Down}}"
    tiny.write("tokens.yaml", f"sets: [{{name: Pieces, tokens: [{{label: Coin}}, {each}]}}]")
    (page,) = words_of(tokens_of(*club(["Al", "Bo"])))
    assert "AL UP DOWN BO UP DOWN" in page
    assert "COIN" not in page


@pytest.mark.slow
def test_a_long_schedule_runs_on_with_every_round_once(club):
    game, fighters = club([*AWKWARD, *"ABCDEFGH"])
    chart = render_chart(game, Paper.LETTER, plan_event(game, fighters))
    assert Press(game).print(chart, "chart").pages == 2
    rounds = re.findall(r"Round (\d+) Table 1 .*? Bye (\d+)", " ".join(words_of(chart)))
    assert rounds == [(str(number), str(number)) for number in range(1, 14)]


def test_forty_are_listed_on_one_page_and_play_in_groups_and_a_final(club):
    game, fighters = club(AWKWARD * 8)
    event = plan_event(game, [replace(each, house_rules=(OVERSPENT,)) for each in fighters])
    front = render_front(game, Paper.LETTER, event, {"chart": 6, "tokens": 2, "sheets": 40})
    assert Press(game).print(front, "front").pages == 1
    assert "split into 5 groups of 8" in words_of(front)[0]
    assert words_of(front)[0].count(" HR ") == 1 + 40

    *groups, final = words_of(render_chart(game, Paper.A4, event))
    tables = [sorted({int(n) for n in re.findall(r"Table (\d+)", page)}) for page in groups]
    assert tables == [list(range(first, first + 4)) for first in range(1, 21, 4)]
    assert set(re.findall(r"Winner of (\w)", final)) == set("ABCDE")


def test_two_hundred_are_all_listed_and_the_page_numbers_allow_for_it(club):
    game, fighters = club([f"N{number}" for number in range(1, 201)])
    event = plan_event(game, fighters, group=5)
    pages = words_of(render_front(game, Paper.A4, event, {"chart": 40}))
    listed = re.findall(r"(\d+) N\1 ([A-Z]+)", " ".join(pages))
    assert [int(number) for number, _ in listed] == list(range(1, 201))
    assert listed[-1][1] == "AN"
    assert f"{len(pages) + 1}–{len(pages) + 40} Chart" in pages[0]


def test_a_title_that_is_too_long_is_refused(club):
    with pytest.raises(UsageError, match="has 81 characters: shorten it to 80"):
        build_event(*club("AB"), "out", title="x" * 81)


def test_a_fault_on_any_page_leaves_nothing_written(tiny, club):
    tiny.write("style.css", ".winner .box { font-size: 200pt } .winner .caps { font: inherit }")
    with pytest.raises(ContentError, match=r"overflows.*\(chart, page 1"):
        build_event(*club("AB"), "out")
    assert not Path("out").exists()
