"""Real commands on tiny games, in a locale that is not UTF-8 and a folder with an awkward name."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from boutbook.load.folders import SHARED

HERE = Path(__file__).parent
LATIN_1 = "fr_FR.ISO-8859-1"
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
FILES = {
    "petit é/game.yaml": "format: 1\ntitle: Petit\nedition: First\nlicence: Free.\n",
    "petit é/maps.yaml": "maps: [{name: Pré, grid: square, size: 2x2}]\n",
    "livre é/game.yaml": "format: 1\ntitle: Livre\ntheme: {display_font: fonts/Gaîté.ttf}\n",
    "livre é/book/1 début.md": "# Règles\n\n![Un dé](art/dé.svg)\n",
    # This is how macOS may store the accent.
    "livre é/art/de\u0301.svg": DOT,
    "course é/examples/départ.yaml": "title: Off\nfighters: {red: ann, blue: bob}\n"
    "shows: [{event: cramp}]\n",
    "course é/narration.yaml": "events: {cramp: {say: Ouch.}, match-ended: {say: The end.}}\n",
    "home/.bashrc": "alias ll='ls -l'\n",
}


class Stage:
    """The near end of `stage.py`."""

    def __init__(self, process, top):
        self._process = process
        self.root, self.temporary = top / "Zoë’s jeux", top / "éphémère (tmp)"
        self._environment = {
            "HOME": self.root / "home",
            "BOUTBOOK_CONFIG_DIR": self.root / "réglages d’ici",
            "BOUTBOOK_CACHE_DIR": top / "mémoire cache",
            "TMPDIR": self.temporary,
        }
        self.temporary.mkdir()
        # Where that name won't do, Boutbook turns to this.
        self.spare = self._environment["TMP"] = top / "spare"
        self.spare.mkdir()
        shutil.copytree(HERE.with_name("race"), self.root / "course é")
        font = (SHARED / "fonts/FiraSansCondensed-Bold.ttf").read_bytes()
        texts = {name: text.encode() for name, text in FILES.items()}
        self._write(texts | {"livre é/fonts/Gaîté.ttf": font})

    def temporaries(self):
        return {*self.temporary.rglob("*"), *self.spare.rglob("*")}

    def run(self, command, **plan):
        environment = {name: str(value) for name, value in self._environment.items()}
        asked = {"arguments": shlex.split(command), "environment": environment}
        return self._ask(asked | {"root": str(self.root)} | plan)

    def succeed(self, command):
        run = self.run(command)
        assert run.code == 0, run.err
        return run

    def resume(self, run):
        return self._ask({"resume": run.paused})

    @contextmanager
    def holding(self, command, awaited):
        """Within the block, each run of the command starts where it is about to write.

        That is its first write once there is a file that matches `awaited`.
        """
        held = self.run(command, held=awaited)
        assert hasattr(held, "holding"), held.err
        try:
            yield
        finally:
            self._ask(None)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file() and path.name != ".lock")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def restore(self, files):
        """Leave only these files, and no empty folder."""
        now = self.files()
        for name in now.keys() - files.keys():
            (self.root / name).unlink()
        self._write({name: content for name, content in files.items() if now.get(name) != content})
        for folder, _, _ in os.walk(self.root, topdown=False):
            with suppress(OSError):
                Path(folder).rmdir()

    def _write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)

    def _ask(self, request):
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        return SimpleNamespace(**json.loads(self._process.stdout.readline()))


@contextmanager
def started(locale):
    """Python's own switch to UTF-8 is off, and our use of a default encoding is an error."""
    if sys.platform != "linux":
        pytest.skip("mishaps are staged with Linux's forks, capabilities and /dev/full")
    settings = {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    warning = ["-X", "warn_default_encoding", "-W", "ignore::EncodingWarning"]
    with subprocess.Popen(
        [sys.executable, *warning, HERE / "stage.py"],
        env=os.environ | settings | locale,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture(scope="session")
def in_ascii():
    with started({"LC_ALL": "C"}) as process:
        yield process


@pytest.fixture(scope="session")
def in_latin_1(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    making = ["localedef", "-i", "fr_FR", "-f", "ISO-8859-1", folder / LATIN_1]
    if not shutil.which("localedef") or subprocess.run(making, capture_output=True).returncode:
        pytest.skip("this system can't make a Latin-1 locale")
    with started({"LC_ALL": LATIN_1, "LOCPATH": str(folder)}) as process:
        yield process


@pytest.fixture(scope="session")
def new_stage(tmp_path_factory):
    return lambda process: Stage(process, tmp_path_factory.mktemp("stage").resolve())


@pytest.fixture
def stage(new_stage, in_ascii):
    return new_stage(in_ascii)
