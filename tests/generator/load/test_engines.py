"""An engine in the game's own folder."""

import shutil
from pathlib import Path

import pytest

from boutbook import ContentError, load_game
from boutbook.load.engines import get_engine_inputs
from boutbook.lookups import Lookup, listening
from boutbook.render.book.text import Book
from boutbook_engine.games import troopers


@pytest.fixture
def own(write):
    """A game that plays by its own copy of the engine of Troopers."""
    folder = write("own/game.yaml", "extends: troopers\nengine: ./engine\n").parent
    source, caches = Path(troopers.__file__).parent, shutil.ignore_patterns("__pycache__")
    return shutil.copytree(source, folder / "engine", ignore=caches)


@pytest.mark.parametrize(
    "command",
    ["verify", "check", "build", "play", "simulate", "examples list", "examples accept"],
)
def test_no_command_runs_it_unasked(run, own, edit, command):
    edit(own / "__init__.py", "ENGINE:", "open('ran', 'w').close()\nENGINE:")
    result = run(*command.split(), "own")
    assert result.exit_code == 1
    assert "own/game.yaml:2: the engine ./engine is a Python program" in result.output
    assert not Path("ran").exists()


def test_nor_does_a_script_or_a_game_that_extends_it(run, own, write, trust):
    trust("heir")
    write("heir/game.yaml", "extends: ../own")
    write("script.yaml", "game: own\nfighters: {red: {name: A}, blue: {name: B}}")
    for command in (("verify", "heir"), ("replay", "script.yaml")):
        assert "add --allow-code" in run(*command).output
        assert run(*command, "--allow-code").exit_code == 0


def test_it_plays_like_the_built_in_one_and_leaves_no_litter(run, own, files_in):
    before = files_in(own)
    assert (
        run("play", "own", "--seed", 3, "--allow-code").stdout
        == run("play", "troopers", "--seed", 3).stdout
    )
    assert files_in(own) == before


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("duel.round += 1 / 0", "the engine failed: ZeroDivisionError"),
        ("duel.round +=", "this is not valid Python"),
    ],
)
@pytest.mark.slow
def test_its_faults_are_located_even_after_an_edit(run, own, edit, code, problem):
    assert run("verify", "own", "--allow-code").exit_code == 0
    line = edit(own / "rounds.py", "duel.round += 1", code)
    for command in ("verify", "play", "simulate"):
        result = run(command, "own", "--allow-code")
        assert result.exit_code == 1
        assert f"own/engine/rounds.py:{line}: {problem}" in result.output


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("state.py", "step, last = ", "step, last = 1 / 0, "),
        ("__init__.py", "tuple(Stance)", "1 / 0"),
        ("__init__.py", "Option(rules.die.usual", "Option(1 / 0"),
    ],
    ids=["flaws", "choice_kinds", "options"],
)
def test_a_fault_outside_its_step_is_located_too(run, own, edit, file, old, new):
    line = edit(own / file, old, new)
    result = run("verify", "own", "--allow-code")
    assert f"own/engine/{file}:{line}: the engine failed: ZeroDivisionError" in result.output


@pytest.mark.slow
def test_a_fault_in_its_scene_is_located_when_a_diagram_is_drawn(own, edit):
    line = edit(own / "scene.py", "pieces, tracks = [], []", "pieces, tracks = [], 1 / 0")
    with pytest.raises(ContentError, match=f"own/engine/scene.py:{line}: the engine failed"):
        load_game("own", allow_code=True).once(Book)


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("game.yaml", "./engine", "engine", 'write "./engine" for the one in this folder'),
        ("game.yaml", "./engine", "./motor", "there is no ./motor/__init__.py"),
        ("engine/__init__.py", "ENGINE:", "MOTOR:", "must define `ENGINE = Engine(...)`"),
    ],
)
def test_a_slip_in_naming_it_is_explained(run, own, edit, file, old, new, problem):
    edit(own.parent / file, old, new)
    assert problem in run("verify", "own", "--allow-code").output


def test_a_table_beside_its_code_is_read_afresh_and_is_known_to_the_cache(own, edit):
    opening = "from pathlib import Path as P\nP(P(__file__).with_name('t.txt').read_text()).touch()"
    edit(own / "__init__.py", "ENGINE:", f"{opening}\nENGINE:")
    for name in ("first", "second"):
        (own / "t.txt").write_text(name)
        heard = []
        with listening(heard.append):
            load_game("own", allow_code=True)
        assert Path(name).exists()
        assert Lookup(str(own.resolve()), "t.txt") in heard


def test_load_game_keeps_inputs_of_reexported_engine_off_built_in_game(write):
    write("own/game.yaml", "extends: troopers\nengine: ./engine")
    write("own/engine/__init__.py", "from boutbook_engine.games.troopers import ENGINE")
    assert get_engine_inputs(load_game("own", allow_code=True).engine) is not None
    assert get_engine_inputs(load_game("troopers").engine) is None
