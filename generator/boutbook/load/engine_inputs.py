"""Tracks the files and modules that a game's own engine reads, at import and during play.

An audit hook reports each file that is opened and each directory that is listed. Python raises no
audit event for an existence test, so `sys.monitoring` reports those.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import invalidate_caches
from importlib.util import source_from_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import boutbook_engine

from ..lookups import MISSING, digest_path, note_unconfined
from .python_source import list_imports

_OWN_PACKAGE = __name__.partition(".")[0]
_UNTRACKED_DIRECTORIES = tuple(
    Path(str(module.__file__)).parent for module in (os, boutbook_engine, sys.modules[_OWN_PACKAGE])
)
"""The cache key covers these, and installed libraries, by their version or content."""
_SITE_DIRECTORY_NAMES = ("site-packages", "dist-packages")
_IMPORT_MACHINERY = ("importlib._bootstrap", "_frozen_importlib")
_EXISTENCE_TESTS = (
    *(os.path.exists, os.path.isfile, os.path.isdir),
    *(Path.exists, Path.is_file, Path.is_dir, Path.stat),
)
_UNASSIGNED_TOOL_IDS = (3, 4)

type StatSignature = tuple[int, int, int] | None


class FileVersion(NamedTuple):
    signature: StatSignature
    digest: str


@dataclass(eq=False)
class EngineInputs:
    """All that one import of an engine has read so far.

    An engine may cache what it reads, so any later use of it depends on all of these files.
    """

    package_directory: Path
    sources: Mapping[str, bytes]
    """The package's Python files, by POSIX path relative to `package_directory`."""
    import_files: dict[Path, FileVersion] = field(default_factory=dict)
    """Each other file or directory that it read or tested for during its import."""
    play_files: dict[Path, FileVersion] = field(default_factory=dict)
    """Those that it first read after that."""
    library_names: set[str] = field(default_factory=set)
    """The top-level names of the third-party modules that it imports."""
    is_importing: bool = True

    @property
    def files(self) -> dict[Path, FileVersion]:
        return self.import_files | self.play_files

    def record_file(self, path: Path) -> None:
        if path in self.import_files or path in self.play_files or not self._is_tracked(path):
            return
        note_unconfined(path)
        files = self.import_files if self.is_importing else self.play_files
        files[path] = FileVersion(get_stat_signature(path), digest_path(path))
        if path.suffix == ".py":
            _inputs_by_helper_file[str(path)] = self

    def note_files(self) -> None:
        """Report each file to the build cache."""
        for path in self.files:
            note_unconfined(path)

    def is_outdated(self) -> bool:
        return any(digest_path(path) != version.digest for path, version in self.files.items())

    def finish_import(self) -> None:
        """Add the imports that raised no audit event, because the module was already loaded."""
        pending = [name for source in self.sources.values() for name in list_imports(source)]
        visited = set[str]()
        while pending:
            if (name := pending.pop()) in visited:
                continue
            visited.add(name)
            module = sys.modules.get(name)
            path = _convert_path(getattr(module, "__file__", None))
            if module and path and self._is_tracked(path):
                self.record_file(path)
                if path.suffix == ".py" and path.is_file():
                    pending += list_imports(path.read_bytes(), module.__package__)
            elif name.isidentifier() and name not in sys.stdlib_module_names:
                self.library_names.add(name)
        self.is_importing = False

    def _is_tracked(self, path: Path) -> bool:
        if path.is_relative_to(self.package_directory):
            return path.relative_to(self.package_directory).as_posix() not in self.sources
        if installed_package := _find_installed_package(path):
            # An installed game's data files are in the same package as its engine.
            return self.package_directory.is_relative_to(installed_package)
        return not any(map(path.is_relative_to, _UNTRACKED_DIRECTORIES))


_inputs_by_package: dict[str, EngineInputs] = {}
_inputs_by_helper_file: dict[str, EngineInputs] = {}
"""By the path of each module that an engine has imported from outside its package."""


def start_tracking(package_name: str, inputs: EngineInputs) -> None:
    """Record in `inputs` what the package reads from now on. Call it just before the import.

    Helper modules are unloaded, so that the import runs their current code and sees their reads.
    """
    _install_hooks()
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        is_helper = name != "__main__" and file and _normalize_path(file) in _inputs_by_helper_file
        if is_helper or name.partition(".")[0] == package_name:
            del sys.modules[name]
    invalidate_caches()
    _inputs_by_package.pop(package_name, None)
    _inputs_by_package[package_name] = inputs


def get_inputs(package_name: str) -> EngineInputs:
    return _inputs_by_package[package_name]


def get_read_signatures() -> dict[Path, StatSignature]:
    """Get each file that the latest import of any engine has read, with its signature then."""
    latest = {inputs.package_directory: inputs for inputs in _inputs_by_package.values()}
    return {
        path: version.signature
        for inputs in latest.values()
        for path, version in inputs.files.items()
    }


def get_stat_signature(path: Path) -> StatSignature:
    """Get values that change when `path` is saved, or None if it does not exist."""
    try:
        status = path.stat()
    except OSError, ValueError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _find_installed_package(path: Path) -> Path | None:
    return next(
        (each for each in (path, *path.parents) if each.parent.name in _SITE_DIRECTORY_NAMES), None
    )


@cache
def _install_hooks() -> None:
    """Neither hook is removed, so a process that loads no such engine never installs them."""
    sys.addaudithook(_handle_audit_event)
    monitoring = sys.monitoring
    tool_id = next(each for each in _UNASSIGNED_TOOL_IDS if monitoring.get_tool(each) is None)
    monitoring.use_tool_id(tool_id, _OWN_PACKAGE)
    monitoring.register_callback(tool_id, monitoring.events.PY_START, _handle_existence_test)
    for function in _EXISTENCE_TESTS:
        # On Windows, the `os.path` functions are built in and have no code object.
        if code := getattr(function, "__code__", None):
            monitoring.set_local_events(tool_id, code, monitoring.events.PY_START)


def _handle_audit_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in {"open", "os.listdir", "os.scandir", "sqlite3.connect", "import"}:
        return
    caller = sys._getframe().f_back
    if caller and (inputs := _find_calling_engine(caller)):
        for path in _iterate_event_paths(event, arguments, caller, inputs):
            inputs.record_file(path)


def _iterate_event_paths(
    event: str, arguments: tuple[Any, ...], caller: FrameType, inputs: EngineInputs
) -> Iterator[Path]:
    is_import = caller.f_globals.get("__name__", "").startswith(_IMPORT_MACHINERY)
    if event == "import":
        # A new file at any of these paths would change what the import finds.
        name = arguments[0]
        if inputs.is_importing and name.isidentifier() and name not in sys.stdlib_module_names:
            for directory in sys.path:
                candidates = (f"{name}.py", f"{name}/__init__.py")
                paths = (Path(_normalize_path(directory), each) for each in candidates)
                yield from (path for path in paths if digest_path(path) == MISSING)
    elif path := _convert_path("." if arguments[0] is None else arguments[0]):
        if event != "open":
            if not is_import:
                yield path
        elif is_import and path.parent.name == "__pycache__":
            if path.suffix == ".pyc":
                yield Path(source_from_cache(str(path)))
        elif not arguments[2] & (os.O_WRONLY | os.O_APPEND | os.O_TRUNC | os.O_EXCL):
            yield path


def _handle_existence_test(code: CodeType, offset: int) -> None:
    frame = sys._getframe(1)
    if inputs := _find_calling_engine(frame):
        path = _convert_path(frame.f_locals[code.co_varnames[0]])
        # To record a directory would make the engine depend on its whole listing.
        if path and not path.is_dir():
            inputs.record_file(path)


def _convert_path(argument: object) -> Path | None:
    """Make a path argument absolute. Return None for a file descriptor or an invalid argument."""
    if isinstance(argument, str | bytes | os.PathLike):
        return Path(_normalize_path(os.fsdecode(argument)))
    return None


def _normalize_path(path: str) -> str:
    """Make `path` absolute but keep its links, so that a retargeted link counts as a change."""
    return os.path.abspath(path)  # noqa: PTH100


def _find_calling_engine(frame: FrameType | None) -> EngineInputs | None:
    """Find the innermost engine on the stack, unless Boutbook's own code is inside that call."""
    while frame:
        module_name = str(frame.f_globals.get("__name__"))
        package_name = module_name.partition(".")[0]
        if package_name == _OWN_PACKAGE or module_name.startswith("importlib.metadata"):
            return None
        if package_name in _inputs_by_package:
            return _inputs_by_package[package_name]
        if (file := os.path.normpath(frame.f_code.co_filename)) in _inputs_by_helper_file:
            return _inputs_by_helper_file[file]
        frame = frame.f_back
    return None
