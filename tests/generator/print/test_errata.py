import json
import shutil
from pathlib import Path

import pytest

from boutbook import built_in_games, load_game
from boutbook.print.loose_pages import write_errata
from boutbook.verify.errata.report import errata_since


@pytest.fixture
def errata(tiny, read_pdf):
    """Keep the tiny game as the old edition, change its chapter, and print the difference."""

    def printed(old, new, paper="a4"):
        tiny.chapter(old)
        shutil.copytree("tiny", "first")
        tiny.chapter(new)
        write_errata(errata_since(load_game("tiny"), "first"), "errata.pdf", paper=paper)
        return read_pdf("errata.pdf")

    return printed


@pytest.mark.slow
def test_the_page_names_both_editions_and_says_values_as_a_player_would(
    bookless, edit, run, read_pdf
):
    shutil.copytree(bookless, "first")
    edit(bookless / "game.yaml", "First edition", "Second edition")
    edit(bookless / "rules.yaml", "face_bonus: 5", "face_bonus: 2")
    edit(bookless / "rules.yaml", "max: 5", "max: 4")
    result = run("diff", bookless, "--since", "first", "-o", "out/errata.pdf")
    assert result.exit_code == 0, result.output
    assert result.stdout.splitlines()[-1] == str(Path("out/errata.pdf"))
    text = read_pdf("out/errata.pdf").text
    for words in ("First edition", "Second edition", "Face Bonus 5 2", "No longer legal"):
        assert words in text
    assert "Strikes is 5, but a trait runs from 2 to 4." in text
    assert "face_bonus" not in text


@pytest.mark.slow
@pytest.mark.parametrize("game", built_in_games())
def test_a_page_passes_preflight_in_every_games_look(game, tmp_path, read_pdf):
    loaded = load_game(game, overrides={"time.rounds": 888})
    write_errata(errata_since(loaded, game), tmp_path / "errata.pdf", paper="letter")
    pdf = read_pdf(tmp_path / "errata.pdf")
    assert f"Rounds {load_game(game).rules['time']['rounds']} 888" in pdf.pages[0]
    assert pdf.size(0) == pytest.approx((215.9, 279.4), abs=0.1)
    assert min(size for _, size in pdf.type_sizes(0)) > 6.9


def test_old_words_are_struck_through_and_new_ones_underlined(errata):
    pdf = errata("Then roll one mmmmmmmm die.", "Then roll one wwwwwwwwwwwwwwww die.")
    assert "Then roll one mmmmmmmm wwwwwwwwwwwwwwww die." in pdf.text
    foot = 270
    level = [(y, left, right) for left, y, right, end in pdf.lines(0) if y == end < foot]
    (strike, _, strike_end), (underline, underline_start, _) = sorted(level)[-2:]
    assert 1 < underline - strike < 2.5
    assert 0 < underline_start - strike_end < 2


def test_an_authors_text_stays_text(errata):
    typed = r"Roll \<b>\*two\*\</b> dice &amp; {{ '{{ 7 * 7 }}' }}, as you like."
    pdf = errata("Sit still.", typed)
    assert "Roll <b>*two*</b> dice & {{ 7 * 7 }}, as you like." in pdf.text


@pytest.mark.slow
def test_many_changes_flow_onto_more_pages(errata):
    def rules(verb):
        return "\n\n".join(f"::: rule r{n} Rule {n}\nYou {verb} die {n}.\n:::" for n in range(70))

    pdf = errata(rules("roll"), rules("drop"))
    assert len(pdf) > 1
    assert all(pdf.text.count(f"You roll drop die {n}.") == 1 for n in range(70))


def test_a_paragraph_taller_than_a_page_is_printed_whole(errata):
    assert errata("Roll.", "Throw far. " * 700).text.count("far.") == 700


def test_an_unchanged_game_gets_a_page_that_says_so(errata):
    pdf = errata("Roll.", "Roll.")
    assert len(pdf) == 1
    assert "Nothing has changed" in pdf.text


def test_a_game_may_reword_the_page(tiny, errata):
    tiny.write("words.yaml", "errata: {topics: {text: Amendments}}\n")
    assert "Amendments" in errata("Roll a die.", "Roll a red die.").text


def test_a_page_that_fails_preflight_leaves_the_earlier_file(tiny, run):
    shutil.copytree("tiny", "first")
    tiny.chapter("Roll a 骰 die.")
    Path("errata.pdf").write_bytes(b"earlier")
    result = run("diff", "tiny", "--since", "first", "-o", "errata.pdf")
    assert result.exit_code == 1
    assert "tiny/book/1.md:5: " in result.stderr
    assert Path("errata.pdf").read_bytes() == b"earlier"


def test_json_stays_alone_on_stdout(tiny, run):
    result = run("diff", "tiny", "--since", "tiny", "--json", "-o", "errata.pdf")
    assert json.loads(result.stdout)["changed"] is False
    assert Path("errata.pdf").read_bytes().startswith(b"%PDF")


def test_the_page_never_overwrites_a_fighters_file(brick, run):
    before = brick.read_text()
    assert run("diff", "deathslam", brick, "--since", "deathslam", "-o", brick).exit_code == 2
    assert brick.read_text() == before
