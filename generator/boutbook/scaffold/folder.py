"""Starting a new game's folder."""

from collections.abc import Mapping
from pathlib import Path

from ..faults import UsageError
from ..file_names import LITTER, as_on_disk
from ..load.game import Game, load_game
from ..load.trust import add_trusted, find_untrusted_variants
from ..output import DRAFTS, write_files
from .copied import copied_files
from .schemas import SCHEMAS, add_schemas, alike_but_for_wiring, is_schema
from .starter import starter_files
from .variant import variant_files


def new_game(
    folder: str | Path, *, extends: Game | None = None, copy: Game | None = None
) -> list[Path]:
    """Write a game into a folder that is new or empty, and give the paths of its files.

    It is a small, whole game to edit; or a variant that `extends` a game; or a `copy` of one.
    A variant of a game in a sibling directory is added to the trusted directories.
    If it is cut short, the same call finishes the folder.
    """
    folder = Path(folder)
    if isinstance(name := extends or copy, str | Path):
        raise UsageError(f'"{name}" is only a name: load it first, with load_game')
    if extends and copy:
        raise UsageError("a new game either extends a game or copies one: choose which")
    if copy:
        contents = copied_files(copy)
    elif extends:
        contents = variant_files(folder, extends)
    else:
        contents = starter_files(folder)
    files = {as_on_disk(folder, name): content for name, content in contents.items()}
    if not all(_is_from_an_earlier_try(path, folder, files) for path in folder.rglob("*")):
        raise UsageError(f"the folder {folder} is not empty: name a new one")
    write_files(files)
    if extends and find_untrusted_variants([folder.resolve(), extends.folders.own]):
        add_trusted([folder.resolve()])
    game = copy or load_game(folder.resolve(), allow_code=bool(extends and extends.allow_code))
    return [*files, *add_schemas(folder, game)]


def _is_from_an_earlier_try(path: Path, folder: Path, files: Mapping[Path, bytes]) -> bool:
    """Whether nothing is lost in writing over it."""
    if path.is_symlink():
        return False
    if path.is_dir():
        return path == folder / SCHEMAS or any(path in file.parents for file in files)
    if path in files:
        return alike_but_for_wiring(path.read_bytes(), files[path])
    return path.name in LITTER or path.match(DRAFTS) or is_schema(path, folder)
