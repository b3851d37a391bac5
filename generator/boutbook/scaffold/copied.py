"""A game's files with those of its engine, to be edited as one's own."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

from boutbook_engine import games

from ..confinement import get_manifest_path, resolve_spelling
from ..examples.splice import spliced
from ..file_names import as_written, may_be_source
from ..load.engines import OWN_ENGINE
from ..load.folders import COPIED_PARENT, MANIFEST, Folders
from ..load.game import Game
from ..load.text import read_text
from ..load.yaml_reader import read_document, read_yaml_text

_ENGINE = "engine"
_LICENCE = "LICENSE"
_EDITION = "Working copy"
_KEYS = ("format", "title", "short_title", "tagline", "edition", "language", "extends", "engine")
_OUTPUTS = ("build", "releases")


def copied_files(game: Game) -> dict[str, bytes]:
    """The files of a game that needs no other.

    A game that it extends is copied into it, where its files merge just as they did.
    """
    chain = game.folders.chain
    layers = [_files_of(root, apart_from=chain) for root in chain]
    # Only the copy's author can name its edition and grant its licence.
    changes: dict[str, object] = {"edition": _EDITION, "licence": None}
    own, engine = layers[0], game.manifest.engine or ""
    # The engine goes in the copy's own folder, so that trusting that one is enough.
    if game.runs_its_own_code:
        own |= _taken_out(layers, posixpath.normpath(engine))
        changes["engine"] = engine
    elif engine:
        own |= _built_in_engine(engine)
        changes["engine"] = OWN_ENGINE + _ENGINE
    own |= _notice(game)
    return nested(dict(zip(chain, layers, strict=True)), changes)


def nested(
    layers: Mapping[Path, Mapping[str, bytes]],
    changes: Mapping[str, object] | None = None,
    *,
    dropped_keys: Sequence[str] = (),
) -> dict[str, bytes]:
    """The files of each folder of a chain, laid out so that each parent lies within its child.

    `changes` apply to the first manifest, and `dropped_keys` are deleted from every manifest.
    """
    files: dict[str, bytes] = {}
    for depth, (root, layer) in enumerate(layers.items()):
        within = f"{COPIED_PARENT}/" * depth
        files |= {within + _get_spelling(root, name): content for name, content in layer.items()}
        changed = dict(changes or {}) if depth == 0 else {}
        if depth < len(layers) - 1:
            changed |= dict.fromkeys(dropped_keys)
            changed["extends"] = f"./{COPIED_PARENT}"
        if changed:
            manifest = spliced(read_yaml_text(get_manifest_path(root)), changed, order=_KEYS)
            files[within + _get_spelling(root, MANIFEST)] = manifest.encode()
    return files


def _get_spelling(root: Path, name: str) -> str:
    """Return `name` as it is spelled in `root`, so that no file is copied under two names."""
    return as_written(resolve_spelling(root, name).relative_to(root).as_posix())


def _files_of(root: Path, *, apart_from: Sequence[Path] = ()) -> dict[str, bytes]:
    skipped = [*apart_from, *(root / name for name in _OUTPUTS)]

    def names_in(folder: Path) -> Iterator[str]:
        for path in sorted(folder.iterdir()):
            if not may_be_source(path.name):
                continue
            if not path.is_dir():
                yield path.relative_to(root).as_posix()
            elif path not in skipped and _is_source(path, within=root):
                yield from names_in(path)

    own = (name for name in names_in(root) if (root / name).resolve().is_relative_to(root))
    found = ((name, Folders((root,)).find(name)) for name in own)
    return {name: path.read_bytes() for name, path in found if path}


def _is_source(folder: Path, *, within: Path) -> bool:
    """Not a virtual environment, nor a link that leads out of the game or round in a circle."""
    real = folder.resolve()
    circular = any(real == up.resolve() for up in folder.parents)
    return real.is_relative_to(within) and not circular and not (real / "pyvenv.cfg").exists()


def _taken_out(layers: Sequence[dict[str, bytes]], package: str) -> dict[str, bytes]:
    """Remove a package from the first layer that has it."""
    holder = next((layer for layer in layers if f"{package}/__init__.py" in layer), {})
    return {name: holder.pop(name) for name in list(holder) if name.startswith(f"{package}/")}


def _built_in_engine(name: str) -> dict[str, bytes]:
    files = _files_of(Path(import_module(f"{games.__name__}.{name}").__path__[0]).resolve())
    if licence := distribution("boutbook").read_text(f"licenses/{_LICENCE}"):
        files[_LICENCE] = licence.encode()
    return {f"{_ENGINE}/{name}": content for name, content in files.items()}


def _notice(game: Game) -> dict[str, bytes]:
    """The original's licence, in the file that goes out with every release of the copy."""
    root = game.folders.own
    if "licence" not in read_document(get_manifest_path(root)).data:
        return {}
    texts = [f"This game began as a copy of {game.title}, whose licence is:", game.manifest.licence]
    if earlier := Folders((root,)).find(_LICENCE):
        texts.append(read_text(earlier))
    return {_LICENCE: ("\n\n".join(text.strip() for text in texts) + "\n").encode()}
