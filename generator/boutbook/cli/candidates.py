"""What could come next on a command line.

Parameters are known by their names, so a new command's `game` is completed like the others'. It
must answer between keystrokes, and on a game that is broken or not trusted, so it loads no game.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import click
from click.shell_completion import split_arg_string

from ..confinement import has_manifest
from ..faults import BoutbookError
from ..load.folders import Folders, find_game, games_by_id

_CURSOR = "\0"


@dataclass(slots=True)
class _Line:
    """The finished words. Click's own parser would run callbacks, which import half the library."""

    command: click.Command
    given: list[tuple[click.Parameter, str]] = field(default_factory=list)
    waiting: click.Parameter | None = None
    """An option that has no value yet."""

    def read(self, word: str) -> None:
        if self.waiting:
            self.given.append((self.waiting, word))
            self.waiting = None
        elif word.startswith("-") and word != "-":
            option = self.options().get(word)
            self.waiting = option if option and not option.is_flag else None
        elif isinstance(self.command, click.Group):
            self.command = self.command.commands.get(word) or click.Command(word)
        elif argument := self.next_argument():
            self.given.append((argument, word))

    def options(self) -> dict[str, click.Option]:
        options = (p for p in self.command.params if isinstance(p, click.Option) and not p.hidden)
        return {flag: each for each in options for flag in (*each.opts, *each.secondary_opts)}

    def next_argument(self) -> click.Parameter | None:
        filled = [parameter for parameter, _ in self.given if parameter.nargs != -1]
        arguments = (p for p in self.command.params if isinstance(p, click.Argument))
        return next((each for each in arguments if each not in filled), None)

    def games(self) -> list[Folders]:
        """Those that are named or, if none is, the built-in ones."""
        names = [word for parameter, word in self.given if parameter.name in ("game", "games")]
        return [_folders(os.path.expanduser(name)) for name in names or games_by_id()]  # noqa: PTH111


def candidates(group: click.Group, text: str) -> list[str]:
    """The words that the last one of `text` could become. One that ends in / or = goes on."""
    _, *words, last = split_arg_string(text + _CURSOR if " " in text else f"{text} {_CURSOR}")
    line, typed, lead = _Line(group), last.removesuffix(_CURSOR), ""
    for word in words:
        line.read(word)
    if typed.startswith("--") and "=" in typed and not line.waiting:
        flag, _, typed = typed.partition("=")
        line.read(flag)
        lead = f"{flag}="

    found: list[str] = []
    with suppress(BoutbookError, OSError):
        found.extend(_offered(line, typed))
    fitting = (word for word in found if word.startswith(typed) and word.isprintable())
    return [lead + word for word in dict.fromkeys(fitting)]


def _offered(line: _Line, typed: str) -> Iterable[str]:
    if not line.waiting and typed.startswith("-"):
        return [*line.options(), "--help"]
    if not line.waiting and isinstance(line.command, click.Group):
        return sorted(line.command.commands)
    if (parameter := line.waiting or line.next_argument()) is None:
        return []
    if isinstance(parameter.type, click.Choice):
        return map(str, parameter.type.choices)
    if isinstance(parameter.type, click.Path):
        return _paths(typed, files=parameter.type.file_okay)
    offer = _BY_NAME.get(parameter.name or "")
    return offer(line, typed) if offer else []


def _paths(typed: str, *, files: bool = True) -> Iterator[str]:
    way, slash, start = typed.rpartition("/")
    with suppress(OSError, RuntimeError):
        for path in sorted(Path(way + slash).expanduser().iterdir()):
            if not path.name.startswith(".") or start.startswith("."):
                if path.is_dir():
                    yield f"{way}{slash}{path.name}/"
                elif files:
                    yield f"{way}{slash}{path.name}"


def _games(line: _Line, typed: str) -> Iterator[str]:
    yield from games_by_id()
    for folder in _paths(typed, files=False):
        is_game = has_manifest(Path(folder).expanduser())
        yield folder.removesuffix("/") if is_game else folder


def _fighters(line: _Line, typed: str) -> Iterator[str]:
    earlier, comma, _ = typed.rpartition(",")
    yield from _paths(typed)
    yield from (earlier + comma + name for name in _stems(line, "roster"))


def _stems(line: _Line, folder: str) -> list[str]:
    return [Path(name).stem for game in line.games() for name in game.glob(f"{folder}/*.y*ml")]


def _parts(line: _Line, typed: str) -> Iterable[str]:
    from ..load.part import Part

    return map(str, Part)


def _rule_keys(line: _Line, typed: str) -> Iterator[str]:
    from ..load.document import dotted, leaves
    from ..load.yaml_reader import read_document

    for game in line.games():
        for file in game.find_all("rules.yaml"):
            yield from (f"{dotted(path)}=" for path, _ in leaves(read_document(file).data) if path)


def _folders(name: str) -> Folders:
    """As much of a game's chain as can be found."""
    from ..load.lineage import chain_of

    folder = find_game(name)
    return Folders(tuple(chain_of(folder) if folder else ()))


_BY_NAME: dict[str, Callable[[_Line, str], Iterable[str]]] = {
    "game": _games,
    "games": _games,
    "copy": _games,
    "extends": _games,
    "fighters": _fighters,
    "roster": _fighters,
    "names": lambda line, typed: _stems(line, "examples"),
    "only": _parts,
    "overrides": _rule_keys,
    "since": lambda line, typed: _paths(typed),
    "fonts": lambda line, typed: _paths(typed),
}
