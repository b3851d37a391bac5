"""The tests that a game's files make."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from ..confinement import game_around, is_manifest, real
from ..examples.example import EXAMPLE_FILES, example_files
from ..examples.replay import Replayer
from ..examples.script import Script, read_scripts
from ..faults import BoutbookError
from ..file_names import as_written
from ..load.engines import blaming_the_engine
from ..load.folders import Folders
from ..load.game import Game, load_game
from ..load.text import read_text
from ..spellings import normalize_name
from ..verify.report import verify_game
from ..verify.telling import advice, finding_lines, value_lines
from ..verify.verdict import verdicts
from .conformance import CHECKS
from .conformance.sample import Sample

_SCRIPT = re.compile(r"^fighters\s*:", re.MULTILINE)
_GAMES = pytest.StashKey[dict[Path, Game]]()
_EXAMPLES = pytest.StashKey[dict[Path, set[Path]]]()


def collector_for(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if path.name.startswith(".") or not normalize_name(path.name).endswith(".yaml"):
        return None
    if is_manifest(path):
        return GameFile.from_parent(parent, path=path)
    if (root := game_around(path)) and real(path) in _list_examples(root, parent.config):
        return ExampleFile.from_parent(parent, path=path)
    if path.parent.name == "scripts" or _holds_a_script(path):
        return ScriptFile.from_parent(parent, path=path)
    return None


def _list_examples(root: Path, config: pytest.Config) -> set[Path]:
    """Return the paths of a game's own examples. `GameFile` reports an error in listing them."""
    examples = config.stash.setdefault(_EXAMPLES, {})
    if root not in examples:
        examples[root] = set()
        with suppress(BoutbookError):
            examples[root] = set(Folders((real(root),)).glob(EXAMPLE_FILES).values())
    return examples[root]


class Check(pytest.Item):
    """Fails with the lines that `complaints` gives, if it gives any."""

    def __init__(
        self, *, complaints: Callable[[], Iterable[str]], line: int = 1, **options: Any
    ) -> None:
        super().__init__(**options)
        self._complaints, self._line = complaints, line

    def runtest(self) -> None:
        try:
            lines = list(self._complaints())
        except BoutbookError as error:
            lines = [str(error)]
        if lines:
            pytest.fail("\n".join(lines), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.name}: {self.name}"


class _File(pytest.File):
    def check(self, name: str, complaints: Callable[[], Iterable[str]], line: int = 1) -> Check:
        return Check.from_parent(self, name=name, complaints=complaints, line=line)

    def game(self, folder: Path) -> Game:
        games = self.config.stash.setdefault(_GAMES, {})
        if folder not in games:
            games[folder] = load_game(folder, allow_code=self.config.getoption("allow_code"))
        return games[folder]

    def example(self, folder: Path, name: str) -> Iterator[str]:
        game = self.game(folder)
        if not verdicts(game, [name])[0].current:
            report = game.once(verify_game)
            finding = next((each for each in report.findings if each.verdict.name == name), None)
            yield from finding_lines(finding) if finding else map(str, report.faults)
            yield from advice(report)


class ExampleFile(_File):
    def collect(self) -> Iterator[Check]:
        root = game_around(self.path)
        assert root
        yield self.check(as_written(self.path.stem), partial(self._verify_example, root))

    def _verify_example(self, root: Path) -> Iterator[str]:
        """The example's name is its parent's spelling of the stem, if it overrides one."""
        for name, path in self.game(root).once(example_files).items():
            if path == real(self.path):
                yield from self.example(root, name)


class GameFile(_File):
    """All else that `verify` checks, the examples that the game inherits, and its engine."""

    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        yield self.check("rule values", self._values)
        yield self.check("fighters and text", self._faults)
        try:
            game = self.game(self.path.parent)
            examples = game.once(example_files)
        except BoutbookError:
            return
        for name, path in examples.items():
            if game.folders.get_root(path) != game.folders.own:
                yield self.check(name, partial(self.example, self.path.parent, name))
        if game.playable:
            yield EngineChecks.from_parent(self, name="engine", game=game)

    def _values(self) -> Iterator[str]:
        report = self.game(self.path.parent).once(verify_game)
        if lines := list(value_lines(report)):
            yield from (*lines, *advice(report))

    def _faults(self) -> Iterator[str]:
        faults = self.game(self.path.parent).once(verify_game).faults
        if not all(fault.warning for fault in faults):
            yield from map(str, faults)


class EngineChecks(pytest.Collector):
    """The conformance suite. Its checks share one sample of matches."""

    def __init__(self, *, game: Game, **options: Any) -> None:
        super().__init__(**options)
        self._game = game
        self._stoppers: dict[str, str] = {}

    def collect(self) -> Iterator[Check]:
        if self.config.pluginmanager.hasplugin("xdist"):
            self.add_marker(pytest.mark.xdist_group(f"play-{self._game.id}"))
        for name in CHECKS:
            yield Check.from_parent(self, name=name, complaints=partial(self._complaints, name))

    def setup(self) -> None:
        self._sample = Sample(self._game, self.config.getoption("boutbook_matches"))

    def teardown(self) -> None:
        del self._sample

    def _complaints(self, name: str) -> list[str]:
        """A fault that stops play would fail every check, so it is told only once."""
        try:
            with blaming_the_engine():
                return list(CHECKS[name](self._sample))
        except BoutbookError as error:
            first = self._stoppers.setdefault(str(error).partition("\n")[0], name)
            if first != name:
                pytest.skip(f'stopped by the same fault as "{first}"')
            raise


class ScriptFile(_File):
    def collect(self) -> Iterator[Check]:
        try:
            scripts = read_scripts(self.path)
        except BoutbookError as error:
            yield self.check("reads", str(error).splitlines)
            return
        replayer = Replayer({}, allow_code=self.config.getoption("allow_code"))
        for number, script in enumerate(scripts, 1):
            name, line = script.says.title or f"script {number}", script.document.where().line
            yield self.check(name, partial(_replayed, replayer, script), line or 1)


def _replayed(replayer: Replayer, script: Script) -> Iterable[str]:
    return map(str, replayer.run(script).faults)


def _holds_a_script(path: Path) -> bool:
    try:
        return bool(_SCRIPT.search(read_text(path)))
    except BoutbookError:
        return False
