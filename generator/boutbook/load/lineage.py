"""Following `extends` from a game's folder, before any of its files is validated."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ..confinement import get_manifest_path, is_a_name, require_near, within
from ..faults import BoutbookError, ContentError, Fault, Location, UsageError, nearest
from .folders import MANIFEST, Folders, find_game, game_hint
from .versions import readable
from .yaml_reader import read_document
lazy from .trust import find_untrusted_variants, format_trust_command


def folders_of(game: str | Path) -> Folders:
    """Those of a game that a user has named, by its id or its folder."""
    folder = find_game(game)
    if folder is None:
        if is_a_name(Path(game)) and Path(game).is_dir():
            near_misses = Folders((Path(game).resolve(),)).names("game*.*")
            hint = f': rename "{name}"' if (name := nearest(MANIFEST, sorted(near_misses))) else ""
            raise UsageError(f"the folder {game} is not a game, because it has no {MANIFEST}{hint}")
        hint = game_hint(str(game))
        raise UsageError(f'there is no built-in game or folder "{game}"{hint}')
    return Folders(tuple(lineage(folder)))


def check_parent_trust(chain: Mapping[Path, Path]) -> Iterator[Fault]:
    """Yield an error for each `extends` that leaves an untrusted game directory.

    `chain` maps each directory, child first, to the directory that its files are read from: the
    same one, or a checkout of a git revision.
    """
    for child in find_untrusted_variants(list(chain)):
        if named := parent_named(child, copy=chain[child]):
            name, location = named
            yield Fault(
                location,
                f'extends is "{name}", which is outside this game\'s directory, so this game could '
                "publish that directory's files. If you trust this game, which also lets it run "
                f"Python, add --allow-code, or save that with `{format_trust_command([child])}`",
            )


def lineage(folder: Path) -> Iterator[Path]:
    """The folder, and each that it extends in turn. A fault is raised only when it is reached."""
    chain = [folder]
    yield folder
    while named := parent_named(chain[-1]):
        name, where = named
        parent = find_game(name, beside=chain[-1])
        if parent is None:
            raise ContentError(Fault(where, f'there is no game "{name}"{game_hint(name)}'))
        if parent in chain:
            raise ContentError(Fault(where, f'"{name}" leads back to a game that extends it'))
        chain.append(parent)
        yield parent


def chain_of(folder: Path) -> list[Path]:
    """As much of its lineage as can be followed, in a game that may be faulty or gone."""
    chain: list[Path] = []
    with suppress(BoutbookError, OSError, ValueError):
        for each in lineage(folder) if folder.is_dir() else ():
            chain.append(each)
    return chain


def parent_named(folder: Path, *, copy: Path | None = None) -> tuple[str, Location] | None:
    """A game's `extends`, if it has one, and its line. It may be read from a `copy` of the game."""
    within(copy or folder, MANIFEST)
    manifest = readable(read_document(get_manifest_path(copy or folder)))
    name = manifest.data.get("extends") if isinstance(manifest.data, dict) else None
    if not isinstance(name, str):
        return None
    require_near(name, folder, folder, where := manifest.where("extends"))
    return name, where
