"""Help, colour and completion, as somebody at a terminal meets them."""

import os
import re
import select
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from boutbook.cli import LINE, boutbook
from boutbook.cli.candidates import candidates

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])(?:;\d+)*m")
PATIENCE = 60


def commands(command=boutbook, path=()):
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


@pytest.mark.parametrize("path", list(commands()), ids=" ".join)
def test_each_commands_help_has_an_example_that_parses(run, path):
    shown = run(*path, "--help").output
    (example,) = re.findall(r"^ +Example: boutbook (.*)\n\n", shown, re.M)
    words = shlex.split(example)
    assert tuple(words[: len(path)]) == path
    for word in words:
        if word.endswith(".yaml"):
            Path(word).touch()
    command = boutbook
    while isinstance(command, click.Group):
        command = command.commands[words.pop(0)]
    command.make_context("boutbook", words)


@contextmanager
def terminal(command, **variables):
    """Start a command on a pseudo-terminal, and give a way to type and read until some text."""
    ours, theirs = pytest.importorskip("pty").openpty()
    env = os.environ | {"TERM": "xterm-256color", "COLUMNS": "200"} | variables
    process = subprocess.Popen(command, env=env, preexec_fn=lambda: os.login_tty(theirs))
    os.close(theirs)

    def talk(keys="", until=None):
        os.write(ours, keys.encode())
        heard = b""
        with suppress(OSError):
            while not (until and re.search(until.encode(), heard)):
                if not (select.select([ours], [], [], PATIENCE)[0] and (new := os.read(ours, 999))):
                    break
                heard += new
        return heard.decode()

    try:
        yield talk
    finally:
        process.kill()
        process.wait()
        os.close(ours)


@pytest.mark.parametrize(
    "command",
    ["play troopers --seed 1", "fighter troopers --random -o -", "simulate troopers -n 2"],
    ids=["results", "remarks", "progress"],
)
@pytest.mark.slow
def test_no_color_takes_the_colour_out_of_a_terminal(command):
    def coloured(setting):
        with terminal([sys.executable, "-m", "boutbook", *command.split()], NO_COLOR=setting) as t:
            shown = t()
        assert len(shown) > 100
        return bool(COLOUR.search(shown))

    assert (coloured(""), coloured("1")) == (True, False)


@pytest.fixture
def mine(write):
    """A variant that can't be loaded, since its engine is missing."""
    write("my game/game.yaml", "extends: deathslam\nengine: ./engine")
    write("my game/rules.yaml", "house: {luck: 1}")
    write("my game/roster/rusty.yaml", "")
    write("drafts/notes.txt", "")


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("ver", ["verify"]),
        ("examples re", ["regenerate"]),
        ("build d", ["deathslam", "drafts/"]),
        ("build --low-ink m", ["my game"]),
        ("build --out d", ["drafts/"]),
        ("build --only r", ["rulebook", "roster"]),
        ("build --paper=l", ["--paper=letter"]),
        ("build --boo", ["--booklet"]),
        ("new x --copy tr", ["troopers"]),
        ("sheet 'my game' rus", ["rustjaw", "rusty"]),
        ("play --seed 3 deathslam rustjaw,rey", ["rustjaw,rey-veneno"]),
        ("check deathslam drafts/", ["drafts/notes.txt"]),
        (r"examples accept my\ game slam", ["slam-out"]),
        (r"verify my\ game --set ho", ["house.luck="]),
        (r"verify my\ game --set moves.slam.d", ["moves.slam.damage="]),
        ("rules deathslam ", []),
        ("rules nothing --set ", []),
        ("nonsense ", []),
    ],
)
def test_what_is_offered(mine, line, offered):
    assert candidates(boutbook, f"boutbook {line}") == offered


def test_a_broken_file_offers_nothing_and_says_nothing(mine, write):
    write("my game/rules.yaml", "a: [")
    assert candidates(boutbook, "boutbook rules 'my game' --set ") == []


def test_completion_starts_without_the_heavy_libraries():
    env = os.environ | {LINE: "boutbook build deathslam --set moves.slam.d"}
    command = [sys.executable, "-X", "importtime", "-m", "boutbook"]
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert result.stdout == "moves.slam.damage=\n"
    assert not re.search(r"\| +(pydantic|jinja2|weasyprint|boutbook_engine)\b", result.stderr)


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_once_installed_the_tab_key_completes(run, mine, write, tmp_path, monkeypatch, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    for name in ("HOME", "ZDOTDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    # Run for real, it shows the arguments that the shell ended up with.
    program = f"""
        #!/bin/sh
        [ -n "${LINE}" ] && exec {shlex.quote(sys.executable)} -m boutbook
        printf '<%s>' "$@"; echo '<end>'
        """
    write("bin/boutbook", program).chmod(0o755)
    write("fish/generated_completions/none", "")
    assert run("completion", shell, "--install").exit_code == 0

    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    with terminal([shell, "-i"], PATH=path, TERM="dumb") as talk:
        for keys, words in {
            "verif\tmy\t--set moves.slam.d\t4": "<verify><my game><--set><moves.slam.damage=4>",
            "check deat\tdr\tn\t": "<check><deathslam><drafts/notes.txt>",
            "rules 'my g\t": "<rules><my game>",
            "build ~/my\t--paper=l\t": f"<build><{tmp_path}/my game><--paper=letter>",
        }.items():
            assert words in talk(f"boutbook {keys}\n", until="<end>")


def test_installing_twice_adds_one_line_and_keeps_the_rest(run, write, tmp_path, monkeypatch):
    monkeypatch.setenv("ZDOTDIR", str(tmp_path))
    monkeypatch.setenv("SHELL", "/bin/zsh")
    startup = write(".zshrc", "alias b=boutbook")
    for _ in range(2):
        assert run("completion", "--install").exit_code == 0
    own, added = startup.read_text().splitlines()
    assert (own, "completion.zsh" in added) == ("alias b=boutbook", True)


def test_on_macos_no_new_file_hides_the_one_that_bash_reads(run, write, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("boutbook.cli.completion.sys", SimpleNamespace(platform="darwin"))
    startup = write(".profile", "alias b=boutbook")
    assert run("completion", "bash", "--install").exit_code == 0
    assert "completion.bash" in startup.read_text()
    assert not (tmp_path / ".bash_profile").exists()
