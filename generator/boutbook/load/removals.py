"""`remove` in `game.yaml`: the files that a variant doesn't inherit."""

from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from ..confinement import get_manifest_path
from ..faults import Faults, suggest
from ..spellings import normalize_name
from .folders import MANIFEST, Folders
from .validation import validate
from .yaml_reader import read_document


def with_removals(folders: Folders) -> Folders:
    """The same folders, knowing what each of them removes from those after it."""
    removed: dict[Path, frozenset[str]] = {}
    faults = Faults()
    for depth, root in enumerate(folders.chain):
        manifest = read_document(get_manifest_path(root))
        if not isinstance(manifest.data, dict) or not manifest.data.get("remove"):
            continue
        parent_files = Folders(folders.chain[depth + 1 :]).names("**/*")
        inherited = {name for name in parent_files if normalize_name(name) != MANIFEST}
        names = set[str]()
        for index, pattern in enumerate(
            validate(list[str], manifest.at("remove"), name=("remove",))
        ):
            matching = {name for name in inherited if _matches(name, pattern)}
            names |= matching
            if not matching:
                problem = f'this game inherits no file "{pattern}" to remove'
                hint = suggest(pattern, sorted(inherited)) if inherited else ": it extends no game"
                faults.add(manifest.where("remove", index), problem + hint)
        removed[root] = frozenset(names)
    faults.raise_any()
    return replace(folders, removed=removed)


def _matches(name: str, pattern: str) -> bool:
    """Match any spelling of `name`. A directory's name stands for all that is in it."""
    patterns = (pattern, normalize_name(pattern), f"{pattern.lower().rstrip('/')}/*")
    return any(
        fnmatchcase(spelling, each)
        for spelling in (name, normalize_name(name))
        for each in patterns
    )
