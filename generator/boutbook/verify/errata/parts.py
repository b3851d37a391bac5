"""Which printed parts differ between two editions, and which presentation files do."""

from collections.abc import Collection
from pathlib import PurePosixPath

from ...faults import Faults
from ...file_names import may_be_source
from ...load.game import Game
from ...load.part import Part
from ...render.parts import RECIPES, parts_of
from ...render.setup import Setup
from .amendments import Subject, Uncompared
from .fingerprints import Fingerprinter

_TEMPLATE_PATTERNS = ("*.css", "templates/**/*", "art/**/*.low-ink.*")
"""Files that take effect by existing."""
_ASSET_PATTERNS = ("art/**/*", "fonts/**/*")
"""Files that take effect when a page refers to them, so adding or removing one changes nothing."""


def compare_parts(
    old: Fingerprinter, new: Fingerprinter, known_changed: Collection[Part]
) -> tuple[list[Part], list[Uncompared]]:
    """Return the parts whose pages differ, and those that cannot be rendered for comparison.

    The parts in `known_changed` are not rendered.
    """
    old_parts, new_parts = _list_parts(old.game), _list_parts(new.game)
    changed = (old_parts ^ new_parts) | (old_parts & set(known_changed))
    uncompared = []
    for part in (part for part in RECIPES if part in old_parts - changed):
        faults, digests = Faults(), set()
        for edition in (old, new):
            with faults.caught():
                digests.add(edition.digest_document(RECIPES[part].render(edition.game, Setup())))
        if faults:
            uncompared.append(Uncompared(Subject.PART, part.value, faults))
        elif len(digests) > 1:
            changed.add(part)
    return [part for part in RECIPES if part in changed], uncompared


def compare_presentation_files(old: Game, new: Game) -> list[str]:
    """Return the names of the stylesheets, templates, images and fonts that differ.

    This covers what the standard kit does not print, such as low-ink art and the event pack.
    """
    names = _list_files(old, _TEMPLATE_PATTERNS) | _list_files(new, _TEMPLATE_PATTERNS)
    names |= _list_files(old, _ASSET_PATTERNS) & _list_files(new, _ASSET_PATTERNS)
    return sorted(name for name in names if _read_layers(old, name) != _read_layers(new, name))


def _list_parts(game: Game) -> set[Part]:
    with Faults().caught():
        return set(parts_of(game)) & RECIPES.keys()
    return set()  # `parts_of` rejects a game with nothing to print, which `diff` accepts.


def _list_files(game: Game, patterns: Collection[str]) -> set[str]:
    names = (name for pattern in patterns for name in game.folders.glob(pattern))
    return {name for name in names if all(map(may_be_source, PurePosixPath(name).parts))}


def _read_layers(game: Game, name: str) -> list[bytes]:
    """Return the content that applies: every layer of a stylesheet, or the nearest other file."""
    paths = game.folders.find_all(name)[: None if name.endswith(".css") else 1]
    return [path.read_bytes().replace(b"\r\n", b"\n") for path in paths]
