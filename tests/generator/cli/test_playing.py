"""People at the keyboard."""

import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from boutbook import load_game, replay
from boutbook.cli import boutbook
from boutbook.examples.script import read_scripts
from boutbook.render.book.text import Book
from boutbook_engine.games import troopers

DUEL = ["troopers", "dinah-mo", "zipwire"]
RING = """
title: In the ring  # by hand
game: deathslam
fighters: {red: rustjaw, blue: the-deep-one}
start:
  {round: 1, attacker: red, stamina: 4, red.square: d3, red.facing: north, blue.dirty_used: true}
"""


@pytest.fixture
def play(write):
    """Play with these lines piped in. They are parted by commas."""

    def with_lines(lines, *arguments, players="human", charset="utf-8"):
        command = ["play", *arguments, "--players", players, "--seed", "1"]
        typed = "".join(f"{line.strip()}\n" for line in lines.split(","))
        return CliRunner(charset=charset).invoke(boutbook, command, input=typed)

    return with_lines


@pytest.fixture
def ring(write):
    write("ring.yaml", RING)
    return "deathslam", "--from", "ring.yaml"


@pytest.fixture
def walk(write):
    """A solo game in which three turns of `go` win, and `nap` is allowed only after the first."""
    write("walk/game.yaml", "format: 1\ntitle: Walk")
    write("walk/fighter.yaml", "fields: {legs: {type: number, min: 0, max: 9}}")
    write("walk/roster/ann.yaml", "{name: '[red]Änn[/] :fire:', legs: 2}")
    write("walk/procedures.yaml", WALK)
    rules = "::: rule nap Nap\nDon't go ([](#go)).\n:::\n\n::: rule go Go\nWalk.\n:::\n"
    write("walk/book/1-walking.md", f"# Walking\n\n{rules}")
    return "walk"


WALK = """
sides: [walker]
values: {miles: 0}
procedures:
  go:
    steps:
      - {change: miles, by: 1}
      - {if: miles == 3, then: [{end: win}]}
  nap:
    when: miles > 0
    steps: [{change: miles, by: -1}]
"""


def saved(file="m.yaml"):
    (result,) = replay(file)
    assert result.faults == ()
    return read_scripts(Path(file))[0].says


@pytest.mark.parametrize("stop", ["", ", quit"])
def test_a_match_that_is_stopped_is_saved_as_far_as_it_went(play, stop):
    play(f"attack high, def l, 2, 6{stop}", *DUEL, "--save", "m.yaml")
    assert saved().choices == {"red": ["attack high", "attack mid"], "blue": ["defend low"] * 2}


def test_undo_brings_back_the_same_dice_and_the_same_reply(play):
    play("1, 2, 3", *DUEL, "--save", "straight.yaml", players="random,human")
    play("undo, 1, 5, 1, undo, undo, 2, 3", *DUEL, "--save", "m.yaml", players="random,human")
    assert saved().dice
    assert saved() == saved("straight.yaml")


def test_undo_takes_back_both_secret_choices_once_they_are_shown(play):
    play("1, 1, undo, 2, 3", *DUEL, "--save", "m.yaml")
    assert saved().choices == {"red": ["attack mid"], "blue": ["attack low"]}


def test_nothing_that_is_shown_depends_on_a_secret_choice(play):
    one = play(
        "attack, attack hihg x, attack high, undo, 1, stats, look", *DUEL, "--save", "m.yaml"
    )
    other = play("nonsense, defend, defend low, undo, 6, stats, look", *DUEL, "--save", "m.yaml")
    assert "Zipwire (Blue), in secret>" in one.output
    assert one.output == other.output
    assert not Path("m.yaml").exists()


def test_a_terminal_echoes_no_secret_and_ctrl_c_saves(write):
    ours, theirs = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "boutbook", "play", *DUEL, "--players", "human"]

    def sit_down():
        # A job in the background ignores Ctrl-C, and would hand that on.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.login_tty(theirs)

    process = subprocess.Popen(
        [*command, "--save", "m.yaml"],
        env=os.environ | {"TERM": "xterm", "NO_COLOR": ""},
        preexec_fn=sit_down,
    )
    os.close(theirs)
    screen = b""
    try:
        for prompts, keys in enumerate([b"aTTack hi\n", b"dEFend lo\n", b"\x03", b""], 1):
            with suppress(OSError):
                while screen.count(b"secret> ") < prompts and select.select([ours], [], [], 60)[0]:
                    screen += (new := os.read(ours, 999))
                    if not new:
                        break
                os.write(ours, keys)
        assert process.wait(60) == 0
    finally:
        process.kill()
        process.wait()
        os.close(ours)
    assert b"\x1b[1;91m" in screen
    assert b"aTT" not in screen
    assert b"dEF" not in screen
    assert saved().choices == {"red": ["attack high"], "blue": ["defend low"]}


def test_the_ring_is_drawn_with_facings_and_the_steps_are_grouped(play, ring):
    shown = play("slma, pin", *ring).output
    assert "3   ~ │ ·   ·   R↑│ ~" in shown
    assert shown.count("Move") == 1
    assert 'did you mean "Slam"?' in shown
    assert "Pin isn't allowed now" in shown


def test_a_terminal_without_unicode_gets_ascii(play, ring):
    shown = play("look", *ring, charset="ascii").output
    assert "3   ~ | .   .   Rn| ~" in shown
    assert shown.isascii()
    assert "\\" not in shown


def test_a_step_is_told_as_far_as_its_next_choice_and_is_finished_for_the_script(play, ring):
    shown = play("slam", *ring, "--save", "m.yaml").output
    assert shown.index("tries a slam") < shown.index("Land ") < shown.index("has finished this one")
    assert shown.count("tries a slam") == 1
    assert [choice.split()[0] for choice in saved().choices["red"][:2]] == ["slam", "land"]


def test_mark_and_cut_leave_only_the_steps_between_them(play, ring):
    play("move c3 ne, mark, end, cut", *ring, "--save", "m.yaml")
    script = saved()
    assert (script.choices, script.dice) == ({"red": ["end"]}, {})
    assert (script.start["red.square"], script.start["stamina"]) == ("c3", 4 - 1)


def test_a_script_that_is_played_on_keeps_what_its_author_wrote(play, ring):
    play("move c3 ne", *ring, "--save", "ring.yaml")
    play("move d3 n", *ring, "--save", "ring.yaml")
    assert saved("ring.yaml").choices == {"red": ["move c3 north-east", "move d3 north"]}
    assert "title: In the ring  # by hand" in Path("ring.yaml").read_text("utf-8")


def test_a_script_that_cannot_be_saved_is_printed(play, write):
    write("file", "")
    result = play("1, 2", *DUEL, "--save", "file/m.yaml")
    assert result.exit_code == 1
    assert "red: [attack high]" in result.stdout


def test_a_forced_choice_is_not_asked_and_a_name_stays_text(play, walk):
    shown = play("rule nap, go, go", walk, "--save", "m.yaml").output
    assert shown.count("[red]Änn[/] :fire:> go") == 2
    assert "1.1 Nap. Don’t go (1.2)." in shown
    assert saved().choices == {"walker": ["go"] * 3}
    assert saved().expect["winner"] == "walker"


def test_a_recording_becomes_an_example_that_is_checked_and_printed(play, walk, run, edit):
    play("mark, go, cut", walk, "--save", "walk/examples/stride.yaml")
    assert saved("walk/examples/stride.yaml").fighters == {"walker": "ann"}
    assert run("examples", "accept", walk).exit_code == 0
    edit(Path("walk/book/1-walking.md"), "# Walking\n", '# Walking\n\n{{ example("stride") }}\n')
    assert "1 of 1 example" in run("verify", walk).output
    (chapter,) = load_game(walk).once(Book).chapters
    assert "from 1 to 2" in chapter.blocks[0].markup.striptags()


def test_a_users_engine_waits_for_a_person(play, write):
    own = write("own/game.yaml", "extends: troopers\nengine: ./engine\n").parent
    shutil.copytree(Path(troopers.__file__).parent, own / "engine")
    result = play("1, 1, undo, 4, 4", "own", "--allow-code", "--save", "m.yaml")
    assert "Saved 1 step" in result.output


def test_a_person_plays_every_seat_of_a_team(play):
    shown = play(
        "hold, hold",
        "skirmish",
        "pip-goosegirl,tam-foxglove",
        "dame-ysolt",
        players="human,never:advance",
    ).output
    assert "Pip (Red)>" in shown
    assert "Tam (Red2)>" in shown
    assert "(Blue)>" not in shown


def test_only_play_seats_a_person(run):
    result = run("simulate", "troopers", "--players", "human,sensible")
    assert result.exit_code == 2
    assert "only `boutbook play` can seat" in result.output


def test_a_mark_with_nothing_after_it_saves_that_position(play, ring):
    assert "marked position" in play("move c3 ne, mark, quit", *ring, "--save", "m.yaml").output
    assert (saved().start["red.square"], saved().choices) == ("c3", {})


def test_what_a_script_expects_is_kept_and_follows_the_play(play, ring, write):
    write("ring.yaml", RING + "choices: {red: [move c3 north-east]}\nexpect: {red.square: c3}\n")
    play("quit", *ring, "--save", "ring.yaml")
    assert saved("ring.yaml").expect == {"red.square": "c3"}
    play("move d3 n", *ring, "--save", "ring.yaml")
    assert saved("ring.yaml").expect == {"red.square": "d3"}


def test_a_script_that_is_played_on_stays_one_for_its_game(play, ring, write):
    write("mine/game.yaml", "extends: deathslam")
    again = "--from", "ring.yaml", "--save", "ring.yaml"
    assert "a script for another game" in play("move c3 ne", "mine", *again).stderr
    write("ring.yaml", RING.replace("game: deathslam\n", ""))
    play("move c3 ne", "mine", *again)
    assert saved("ring.yaml").game == "mine"
