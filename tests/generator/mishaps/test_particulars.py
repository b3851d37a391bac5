"""Mishaps that any command meets in the same way, or that only one can."""

import json
import os
import signal
import subprocess
import sys

import pytest

from boutbook import build, load_game

pytestmark = pytest.mark.xdist_group("mishaps")


@pytest.mark.parametrize("command", ["nonsense", "check nothing", "calibrate --offset x", "trust"])
def test_a_closed_stderr_ends_a_command_as_a_closed_stdout_does(stage, command):
    run = stage.run(command, closed="stderr")
    assert (run.code, run.out) == (141, "")


@pytest.mark.parametrize("command", ["--help", 'words "petit é" --all'])
def test_output_to_a_full_disk_is_told_of(stage, command):
    run = stage.run(command, full="stdout")
    assert (run.code, run.err) == (1, "The output can't be written: No space left on device\n")


@pytest.mark.parametrize("room", [0, 1000], ids=["no room at all", "none for a font"])
def test_a_full_temporary_folder_is_told_of(stage, room):
    before, run = stage.files(), stage.run("calibrate", room=room)
    assert (run.code, stage.files()) == (1, before)
    assert run.err.startswith("A temporary file can't be written")


def test_ctrl_c_while_printing_leaves_no_copies_of_the_fonts(stage):
    run = stage.run('build "livre é"', signal=signal.SIGSTOP, reading="\udc81.svg")
    copies = [path for path in stage.temporaries() if path.match("weasyprint-*/*")]
    os.kill(run.paused, signal.SIGINT)
    run = stage.resume(run)
    assert copies
    assert (run.code, "Traceback" in run.err) == (-signal.SIGINT, False)
    assert stage.temporaries() == set()


def test_ctrl_c_during_the_imports_prints_nothing():
    program = (
        "import runpy, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "sys.addaudithook(lambda event, given: event == 'import' and given[0] == 'click' "
        "and signal.raise_signal(signal.SIGINT)); runpy.run_module('boutbook', run_name='__main__')"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (-signal.SIGINT, b"", b"")


def test_a_command_whose_worker_dies_says_so(stage):
    with (stage.root / "course é/engine/__init__.py").open("a") as engine:
        engine.write("\nimport multiprocessing, os\n")
        engine.write("if multiprocessing.parent_process():\n    os.kill(os.getpid(), 9)\n")
    run = stage.run('simulate "course é" --allow-code -n 1000000 --workers 2')
    assert (run.code, "Traceback" in run.err) == (1, False)
    assert run.err.splitlines()[-1].startswith("A worker process was ended by SIGKILL")


@pytest.mark.parametrize(
    ("one", "other", "showing", "shown"),
    [
        ('trust "petit é"', 'trust "livre é"', "trust", ["petit é", "livre é"]),
        ("defaults --paper letter", "defaults --cards fold", "defaults", ["letter", "fold"]),
    ],
    ids=["trust", "defaults"],
)
def test_two_changes_to_saved_settings_at_once_are_both_kept(stage, one, other, showing, shown):
    before = stage.files()
    for moment in range(1, stage.succeed(one).moments + 1):
        stage.restore(before)
        first = stage.run(one, signal=signal.SIGSTOP, moment=moment)
        if hasattr(first, "paused"):
            assert (stage.run(other, waking=first.paused).code, stage.resume(first).code) == (0, 0)
            assert all(map(stage.succeed(showing).out.__contains__, shown)), moment


def test_a_script_and_its_approval_are_not_parted_by_ctrl_c(stage):
    command, before = 'examples regenerate "course é" --allow-code', stage.files()
    with stage.holding(command, "*"):
        moments, after = stage.succeed(command).moments, stage.files()
        for moment in range(1, moments + 1):
            stage.restore(before)
            assert stage.run(command, signal=signal.SIGINT, moment=moment).code == -signal.SIGINT
            assert stage.files() in (before, after), moment


def test_new_does_not_finish_a_folder_in_which_anything_has_been_edited(stage):
    stage.succeed(command := 'new mine --extends "petit é"')
    (stage.root / "mine/words.yaml").unlink()
    with (stage.root / "mine/rules.yaml").open("a") as rules:
        rules.write("die: 8\n")
    before, run = stage.files(), stage.run(command)
    assert (run.code, "is not empty" in run.err, stage.files()) == (2, True, before)


@pytest.mark.parametrize("locale", ["in_ascii", "in_latin_1"])
@pytest.mark.slow
def test_a_book_with_accents_in_every_path_has_the_same_bytes_in_any_locale(
    new_stage, request, locale, in_utf_8
):
    stage = new_stage(request.getfixturevalue(locale))
    (name,) = stage.succeed('build "livre é" --only rulebook').out.splitlines()
    assert (stage.root / name).read_bytes() == in_utf_8


@pytest.fixture(scope="module")
def in_utf_8(new_stage):
    root = new_stage(None).root
    (pdf,) = build(load_game(root / "livre é"), root, only=["rulebook"])
    return pdf.read_bytes()


@pytest.mark.parametrize("locale", ["in_ascii", "in_latin_1"])
@pytest.mark.slow
def test_files_that_name_a_game_with_an_accent_read_back_in_any_locale(new_stage, request, locale):
    stage = new_stage(request.getfixturevalue(locale))
    stage.succeed('trust "course é"')
    saved = json.loads((stage.root / "réglages d’ici/trusted.json").read_bytes())
    assert saved["folders"] == [str(stage.root / "course é")]
    stage.succeed('play "course é" --seed 1 --save "partie é.yaml"')
    assert "game: course é\n" in (stage.root / "partie é.yaml").read_text(encoding="utf-8")
    stage.succeed('replay "partie é.yaml"')


def test_a_folder_whose_name_is_not_utf_8_can_be_trusted(stage):
    (stage.root / "course é").rename(stage.root / (name := os.fsdecode(b"course \xe9")))
    stage.succeed(f'trust "{name}"')
    stage.succeed(f'simulate "{name}" -n 1')
