"""Digests of the code and data files that decide an experiment's counts.

They are independent of the machine, the location, line endings, comments and formatting.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import Any

import boutbook_engine
from boutbook_engine.search import Search

from ...cache import digest
from ...examples.expression import attributes_in, words_in
from ...examples.players import seat_players
from ...fighters.schema import Field, Kind, read_schema
from ...file_names import as_written, may_be_source
from ...load.engines import get_engine_inputs, get_engine_sources
from ...load.game import Game
from ...load.python_source import list_imports, normalize_source
from ...lookups import MISSING
from .rows import Row

_DIGEST_LENGTH = 16
_ENGINE_API_PACKAGES = {boutbook_engine.__name__, "annotated_types"}


def digest_simulator(rows: Sequence[Row]) -> str:
    """Digest the modules of Boutbook that play these rows: the tables, players and procedures."""
    game = rows[0].game
    players = (each for row in rows for each in seat_players(game, row.says.players).values())
    submodules = ["tables"]
    if Search in map(type, players):
        submodules.append("search")
    if game.procedures:
        submodules.append("procedures.engine")
    return _digest_modules(tuple(submodules))


def digest_engine(rows: Sequence[Row]) -> str:
    """Digest the engine's code, what it reads at import, and the fighters' text that it is given.

    A copy of a built-in engine has the same digest as the original.
    """
    game = rows[0].game
    parts: list[str | bytes] = [json.dumps(list(_iterate_text_fields(rows)))]
    for name, source in sorted(get_engine_sources(game.engine, game.manifest.engine).items()):
        parts += name, normalize_source(source)
    if inputs := get_engine_inputs(game.engine):
        # Only the base name is used, because a file need not move with the game.
        files = ((path, _digest_portably(path)) for path in inputs.import_files)
        parts += sorted(f"{as_written(path.name)}:{it}" for path, it in files if it != MISSING)
        if library_names := inputs.library_names - _ENGINE_API_PACKAGES:
            parts += _list_library_versions(frozenset(library_names))
    return digest(*parts)[:_DIGEST_LENGTH]


def digest_data_files(game: Game, paths: Iterable[Path]) -> dict[str, str]:
    """Digest files that the engine read during play, by POSIX path relative to its package."""
    if (inputs := get_engine_inputs(game.engine)) is None:
        return {}
    directory = inputs.package_directory
    names = {
        path: Path(os.path.relpath(path, directory)) if path.drive == directory.drive else path
        for path in paths
    }
    return {names[path].as_posix(): _digest_portably(path) for path in sorted(names)}


def are_data_files_unchanged(game: Game, digests: Mapping[str, str]) -> bool:
    """Check a result of `digest_data_files`. Only a trusted engine's files are ever read."""
    if (inputs := get_engine_inputs(game.engine)) is None:
        return not digests
    paths = [Path(os.path.normpath(inputs.package_directory / name)) for name in digests]
    for path in paths:
        inputs.record_file(path)
    return list(map(_digest_portably, paths)) == list(digests.values())


@cache
def _digest_modules(submodules: tuple[str, ...]) -> str:
    """Digest `boutbook_engine`, its `submodules`, and all of it that they import."""
    package = boutbook_engine.__name__
    root = Path(boutbook_engine.__file__).parent.parent
    pending = [package, *(f"{package}.{name}" for name in submodules)]
    sources: dict[str, bytes] = {}
    while pending:
        if (name := pending.pop()) in sources or name.partition(".")[0] != package:
            continue
        stem = root.joinpath(*name.split("."))
        is_package = stem.is_dir()
        path = stem / "__init__.py" if is_package else stem.with_suffix(".py")
        # On a case-insensitive file system, the class `Engine` would also match `engine.py`.
        if name.islower() and path.is_file():
            sources[name] = path.read_bytes()
            pending += list_imports(sources[name], name if is_package else name.rpartition(".")[0])
    return digest(*(normalize_source(sources[name]) for name in sorted(sources)))[:_DIGEST_LENGTH]


def _digest_portably(path: Path) -> str:
    try:
        if path.is_dir():
            names = [as_written(each.name) for each in path.iterdir() if may_be_source(each.name)]
            return digest(*sorted(names))[:_DIGEST_LENGTH]
        if not path.is_file():
            return MISSING
        content = path.read_bytes()
    except OSError:
        return MISSING
    if path.suffix == ".py":
        content = normalize_source(content)
    elif b"\0" not in content:  # Git's test for a text file, whose line endings it may convert.
        content = content.replace(b"\r\n", b"\n")
    return digest(content)[:_DIGEST_LENGTH]


@cache
def _list_library_versions(module_names: frozenset[str]) -> list[str]:
    distributions = packages_distributions()
    names = {name for module in module_names for name in distributions.get(module, ())}
    return sorted(f"{name}=={version(name)}" for name in names)


def _iterate_text_fields(rows: Sequence[Row]) -> Iterator[object]:
    """Yield the fighters' text that play can read. The fingerprint has all their other fields."""
    game = rows[0].game
    record = game.once(read_schema).record
    if game.procedures:
        sources = [source for source, *_ in game.procedures.uses]
        readable = {name for each in sources for name in (*words_in(each), *attributes_in(each))}
    elif is_dataclass(game.engine.fighter):
        readable = {field.name for field in fields(game.engine.fighter)}
    else:
        readable = set(record.fields)
    for row in rows:
        squads = (squad for meeting in row.meetings for squad in meeting.squads)
        for fighter in {id(each): each for squad in squads for each in squad}.values():
            yield from _iterate_text(record, fighter.values, readable)


def _iterate_text(record: Field, values: Mapping[str, Any], names: set[str]) -> Iterator[object]:
    for name, field in record.fields.items():
        if name in names and field.kind is Kind.TEXT:
            yield name, values[name]
        elif name in names and field.kind is Kind.RECORD and values[name]:
            yield from _iterate_text(field, values[name], set(field.fields))
