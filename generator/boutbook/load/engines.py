"""Finding the engine that a game names: a built-in one, or Python in the game's own folder."""

import pkgutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import walk_tb
from types import ModuleType
from typing import Any, cast

from boutbook_engine import Engine, games
from boutbook_engine.procedures.language import ProcedureError
from boutbook_engine.tables import ScriptError

from ..confinement import real
from ..faults import BoutbookError, ContentError, Fault, Location, suggest
from ..lookups import matching, note
from .engine_inputs import EngineInputs, get_inputs, start_tracking
from .folders import Folders
from .trust import Untrusted, format_trust_command, lacking_trust

type AnyEngine = Engine[Any, Any, Any]

OWN_ENGINE = "./"
_MODULE_PREFIX = "boutbook_folder_engine_"

_inputs_by_engine_id: dict[int, tuple[object, EngineInputs]] = {}
"""An `Engine` is unhashable. Each entry keeps its engine alive, so that no `id` is reused."""


def find_engine(name: str, where: Location, folders: Folders, *, allow_code: bool) -> AnyEngine:
    """`name` is a built-in engine's id, or the path of a package in the game: `./engine`."""
    if name.startswith(OWN_ENGINE):
        return _own_engine(name, where, folders, allow_code)
    known = [module.name for module in pkgutil.iter_modules(games.__path__)]
    if name not in known:
        hint = suggest(name, known)
        if folders.find(f"{name}/__init__.py"):
            hint = f': write "{OWN_ENGINE}{name}" for the one in this folder'
        raise ContentError(Fault(where, f'there is no engine "{name}"{hint}'))
    engine: AnyEngine = import_module(f"{games.__name__}.{name}").ENGINE
    return engine


@contextmanager
def blaming_the_engine() -> Iterator[None]:
    """Turn whatever a folder's own engine raises into a fault at its line."""
    try:
        yield
    except BoutbookError, ScriptError:
        raise
    except ProcedureError as error:
        raise ContentError(Fault(cast(Location, error.origin), error.problem)) from error
    except Exception as error:
        lines = [
            Location.of(Path(frame.f_code.co_filename), line)
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "").startswith(_MODULE_PREFIX)
        ]
        problem = f"the engine failed: {type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename:
            lines.append(Location.of(Path(error.filename), error.lineno))
            problem = f"this is not valid Python: {error.msg}"
        if not lines:
            raise
        raise ContentError(Fault(lines[-1], problem)) from error


def _own_engine(name: str, where: Location, folders: Folders, allow_code: bool) -> AnyEngine:
    entry = folders.find(f"{name}/__init__.py")
    if entry is None:
        problem = f"there is no {name.rstrip('/')}/__init__.py in the game's folder"
        raise ContentError(Fault(where, problem))
    if not allow_code and (lacking := lacking_trust(folders, f"{name}/__init__.py")):
        command = format_trust_command(lacking)
        problem = (
            f"the engine {name} is a Python program, which could do anything that you can on "
            f"this computer: if you trust it, add --allow-code, or save that with `{command}`"
        )
        raise Untrusted(Fault(where, problem))
    engine = getattr(_import_package(entry), "ENGINE", None)
    if not isinstance(engine, Engine):
        raise ContentError(Fault(Location.of(entry, 1), "must define `ENGINE = Engine(...)`"))
    return engine


def _import_package(entry: Path) -> ModuleType:
    """Import the package, or reuse an earlier import if no file that it has read has changed."""
    files = dict(_files(entry.parent))
    name = _MODULE_PREFIX + sha256(repr(files).encode()).hexdigest()[:16]
    if name in sys.modules and not get_inputs(name).is_outdated():
        get_inputs(name).note_files()
        return sys.modules[name]

    inputs = EngineInputs(entry.parent, _select_sources(entry.parent, files))
    start_tracking(name, inputs)
    spec = spec_from_file_location(name, entry)
    assert spec
    assert spec.loader
    sys.modules[name] = module = module_from_spec(spec)
    # Bytecode would litter a folder that we were only asked to read.
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with blaming_the_engine():
            spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        sys.dont_write_bytecode = usual
    inputs.finish_import()
    # The package may export a built-in engine, which must not acquire this package's inputs.
    vars(module)["ENGINE"] = engine = copy(getattr(module, "ENGINE", None))
    _inputs_by_engine_id[id(engine)] = engine, inputs
    return module


def get_engine_inputs(engine: AnyEngine) -> EngineInputs | None:
    """Get what a game's own engine has read. Any other engine reads no file, and gives None."""
    return _inputs_by_engine_id.get(id(engine), (None, None))[1]


def get_engine_sources(engine: AnyEngine, name: str | None) -> Mapping[str, bytes]:
    """Get the Python files of the engine that the manifest calls `name`, by relative path."""
    if inputs := get_engine_inputs(engine):
        return inputs.sources
    if not name:
        return {}
    directory = Path(games.__path__[0], name)
    return _select_sources(directory, {path: path.read_bytes() for path in directory.rglob("*.py")})


def _select_sources(directory: Path, files: Mapping[Path, bytes]) -> dict[str, bytes]:
    return {
        path.relative_to(directory).as_posix(): content
        for path, content in files.items()
        if path.suffix == ".py"
    }


def _files(package: Path) -> Iterator[tuple[Path, bytes]]:
    """Not only its Python, since an engine may open a table that lies beside that."""
    for path in matching(package, "**/*"):
        steps = path.relative_to(package).parts
        if path.is_file() and not any(step.startswith((".", "__pycache__")) for step in steps):
            for each in (path, real(path)):
                note(each.parent, each.name)
            yield path, path.read_bytes()
