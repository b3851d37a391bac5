"""Whatever befalls a command that writes, each file is the old one or the new one, whole.

To try more moments and more ways of calling each command: BOUTBOOK_TEST_MOMENTS=50
"""

import ast
import os
import re
import shlex
import signal
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import pytest

import boutbook
from boutbook.cli import boutbook as commands
from boutbook.output import DRAFTS

pytestmark = pytest.mark.xdist_group("mishaps")

MORE = int(os.environ.get("BOUTBOOK_TEST_MOMENTS", 0))
RACE, TRUST = '"course é"', 'trust "course é"'
FIND = f"examples regenerate {RACE}"


class Writer(NamedTuple):
    command: str
    after: tuple[str, ...] = ()
    """Commands that prepare for it."""
    lacking: str = ""
    """A file to delete after those."""
    replaces: bool = False
    """Whether it may find any old thing in the place of what it writes."""
    held: str = ""
    """See `Stage.holding`. The runs are then so quick that every moment is tried."""
    moments: int = MORE or 2


def printing(command, *after):
    return Writer(command, after, replaces=True, held="*", moments=MORE or 12)


WRITERS = [
    Writer(f'new "copie é" --copy {RACE}', (TRUST,), moments=MORE or 1),
    printing('build "livre é" --only rulebook --proof'),
    printing(f'sheet {RACE} ann --fillable -o "fiche é.pdf"'),
    printing('map --size 2x2 -o "plans/carte é.pdf"'),
    printing('pictures "petit é" --pixels 20'),
    printing('release "petit é"')._replace(replaces=False),
    printing("calibrate"),
    printing('diff "petit é" --since "petit é" -o errata.pdf'),
    printing(f"playtest {RACE} ann bob -n 100", TRUST)._replace(held="build/*/*.json"),
    Writer("defaults --paper letter", ("defaults --cards fold",), moments=12),
    Writer("completion bash --install", moments=12),
    Writer('schema "petit é" --wire', moments=MORE or 1),
    Writer(TRUST, ('trust "petit é"',), moments=12),
    printing(f'fighter {RACE} --random --seed 1 --name Zoe -o "zoé.yaml" --force'),
    printing(f'play {RACE} --seed 1 --save "partie é.yaml"', TRUST),
    Writer(f"examples accept {RACE}", (TRUST, FIND), "course é/approved/départ.json"),
    Writer(FIND, (TRUST,)),
]
OTHER_WAYS = [
    Writer('new "neuf é"'),
    Writer('new "variante é" --extends "petit é"'),
    Writer(f'sheet {RACE} ann bob --each "fiches é"', replaces=True, moments=2),
    printing(f"build {RACE} --roster ann --roster bob --roster cy", TRUST),
    Writer(f"playtest {RACE} ann bob -n 100", (TRUST,), replaces=True, moments=2),
    printing(f'fighter {RACE} --template "modèle.xlsx" --force'),
    Writer("completion fish --install"),
    Writer(f"trust --forget {RACE}", (TRUST,), held="*"),
]
READERS = [
    f"check {RACE}",
    "doctor",
    f"examples list {RACE}",
    f"games {RACE}",
    f"odds {RACE} ann bob --set rounds=1 --set gaits.hop=1",
    'replay "course é/examples/départ.yaml"',
    f"rules {RACE}",
    f"serve {RACE} --port 0",
    f"simulate {RACE} -n 5",
    f"verify {RACE}",
    'words "petit é" --all',
]


def name_of(command):
    words = shlex.split(command)
    return " ".join(words[: 2 if words[0] == "examples" else 1])


def names_in(group):
    for name in group.list_commands(context := click.Context(group)):
        if isinstance(command := group.get_command(context, name), click.Group):
            yield from (f"{name} {inner}" for inner in names_in(command))
        else:
            yield name


def test_every_command_is_listed_here():
    listed = map(name_of, [*(writer.command for writer in WRITERS), *READERS])
    assert sorted(listed) == sorted(names_in(commands))


def test_only_temporary_files_and_the_cache_are_written_without_write_files():
    def writes(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        given = [*call.args, *(each.value for each in call.keywords)]
        modes = [each.value for each in given if isinstance(each, ast.Constant)]
        if name in ("open", "fdopen"):
            return any(re.fullmatch(r"[wax][bt+]*|r[bt]?\+b?", str(mode)) for mode in modes)
        return name in ("write_text", "write_bytes", "extractall", "copyfile", "copytree", "touch")

    top = Path(boutbook.__file__).parent
    writing = {
        path.relative_to(top).as_posix()
        for path in top.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and writes(node)
    }
    temporary = {"fighters/intake/workbook.py", "verify/errata/edition.py", "verify/errata/git.py"}
    temporary |= {"print/svg/rasterizer.py", "print/svg/resvg_process.py"}
    assert writing == {"output.py", "cache.py", "locks.py", *temporary}


class Trial:
    """One command, with the files as they are before it and as they should be after it."""

    def __init__(self, stage, writer, stack):
        self.stage, self.writer = stage, writer
        for command in writer.after:
            stage.succeed(command)
        if writer.lacking:
            (stage.root / writer.lacking).unlink()
        if writer.held:
            stack.enter_context(stage.holding(writer.command, writer.held))
        self.old = stage.files()
        self._moments = stage.succeed(writer.command).moments
        self.new = stage.files()
        self.written = {name for name in self.new if self.new[name] != self.old.get(name)}
        assert self.written
        if writer.replaces:
            self.old |= dict.fromkeys(self.written, b"title: old\n")
            # The folders are there now, so there is less to do.
            self._moments = self.run().moments

    def moments(self, seed):
        count = min(self.writer.moments, self._moments)
        return Random(f"{self.writer.command} {seed}").sample(range(1, self._moments + 1), count)

    def run(self, **plan):
        self.stage.restore(self.old)
        return self.again(**plan)

    def again(self, **plan):
        return self.stage.run(self.writer.command, **plan)

    def broken(self, *, drafts=False):
        """The files that are neither as they were nor as they should be."""
        now = self.stage.files()
        names = {*now, *self.old} - {name for name in now if drafts and is_draft(name)}
        return [name for name in names if now.get(name) not in self._versions(name)]

    def _versions(self, name):
        new = self.new.get(name)
        # `new` writes a game, and then starts each YAML file with a line that names its schema.
        unwired = re.sub(rb"\A# yaml-language-server.*\n", b"", new or b"") or new
        return self.old.get(name), new, unwired


def is_draft(name):
    return fnmatch(Path(name).name, DRAFTS)


@pytest.fixture(
    scope="class", params=WRITERS + OTHER_WAYS * bool(MORE), ids=lambda w: name_of(w.command)
)
def trial(request, new_stage, in_ascii):
    with ExitStack() as stack:
        yield Trial(new_stage(in_ascii), request.param, stack)


@pytest.mark.slow
class TestACommandThatWrites:
    """A held run takes every request, so it must end with this class."""

    def test_a_command_that_is_killed_leaves_whole_files_and_can_be_run_again(self, trial):
        for moment in trial.moments("killed"):
            assert trial.run(signal=signal.SIGKILL, moment=moment).code == -signal.SIGKILL
            assert trial.broken(drafts=True) == [], moment
            assert (again := trial.again()).code == 0, (moment, again.err)
            assert trial.stage.files() == trial.new, moment

    def test_a_command_that_is_asked_to_stop_does_so_quietly_and_leaves_no_draft(self, trial):
        for moment in trial.moments("stopped"):
            number = Random(moment).choice([signal.SIGINT, signal.SIGTERM])
            temporary = trial.stage.temporaries()
            run = trial.run(signal=number, moment=moment)
            assert (run.code, "Traceback" in run.err, trial.broken()) == (-number, False, []), (
                moment
            )
            assert trial.stage.temporaries() <= temporary

    def test_two_at_once_both_succeed_and_leave_what_one_would(self, trial):
        for moment in trial.moments("overtaken"):
            first = trial.run(signal=signal.SIGSTOP, moment=moment)
            second = trial.again(waking=first.paused)
            first = trial.stage.resume(first)
            assert (first.code, second.code) == (0, 0), (moment, first.err, second.err)
            assert trial.stage.files() == trial.new, moment

    def test_a_full_disk_is_told_of_and_spoils_nothing(self, trial):
        largest = max(len(trial.new[name]) for name in trial.written)
        for moment in trial.moments("full")[: MORE or 1]:
            run = trial.run(room=Random(moment).randrange(largest))
            assert (run.code, trial.broken()) == (1, [])
            assert "can't be written: File too large" in run.err.splitlines()[-1]

    def test_a_read_only_folder_is_told_of(self, trial):
        trial.stage.restore(trial.old)
        folders = [Path(folder) for folder, _, _ in os.walk(trial.stage.root)]
        try:
            for folder in folders:
                folder.chmod(0o555)
            run = trial.again(unprivileged=True)
        finally:
            for folder in folders:
                folder.chmod(0o755)
        assert (run.code, trial.stage.files()) == (1, trial.old)
        assert run.err.endswith(": can't be written: Permission denied\n")

    @pytest.mark.parametrize("stream", ["stdout", "stderr"][: 2 if MORE else 1])
    def test_a_closed_pipe_ends_a_command_that_writes_with_no_traceback(self, trial, stream):
        run = trial.run(closed=stream)
        assert run.code in ({"stdout": (141,), "stderr": (0, 141)}[stream])
        assert ("Traceback" in run.err, "Broken" in run.err, trial.broken()) == (False, False, [])


@pytest.fixture(scope="module")
def prepared(new_stage, in_ascii):
    stage = new_stage(in_ascii)
    stage.succeed(TRUST)
    stage.succeed(FIND)
    return stage


@pytest.mark.parametrize("command", [*READERS, "--help", "build --help"], ids=name_of)
def test_a_closed_pipe_ends_any_other_command_quietly_and_it_writes_nothing(prepared, command):
    run = prepared.run(command, closed="stdout")
    assert (run.code, run.moments) == (141, 0), run.err
    assert not re.search("Traceback|Broken|Exception", run.err)
