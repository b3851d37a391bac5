"""The licences that go out with a release: the game's, and those of its fonts."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...confinement import get_manifest_path
from ...faults import Fault, Faults, Location
from ...file_names import distinct_file_names
from ...load.folders import SHARED, SHARED_PREFIX
from ...load.game import Game
from ...load.licences import LICENCE_FILE_NAME, list_licences
from ...load.yaml_reader import read_document
from ...render.studio import page_studio

LICENCES = "licences"
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_LICENCE_FILE = re.compile(r"(?:(.+)[-_ .])?(?:licen[cs]e|ofl|copying)(?:\.txt|\.md)?", re.I)
"""Its group is what the licence is for, if the name says."""


def licence_faults(game: Game) -> Iterator[Fault]:
    """A licence is never inherited: only a game's author can grant one."""
    own = read_document(get_manifest_path(game.folders.own))
    if "licence" not in own.data or not game.manifest.licence.strip():
        problem = (
            "a release must say what people may do with it: add a line such as "
            '"licence: CC BY 4.0", or "licence: All rights reserved. Print it for your own use."'
        )
        yield Fault(own.where("licence"), problem)


def game_licences(game: Game) -> dict[str, bytes]:
    """Its own, and those of the games that it extends, each with any licence file of its folder."""
    layers = [
        {"title": each.title, "texts": [s.text for s in (each.statement, *each.files) if s]}
        for each in list_licences(game)
    ]
    text = game.once(page_studio).environment.render("licence.txt", layers=layers)
    return {f"{LICENCES}/game.txt": text.encode()}


def font_licences(game: Game, read: Iterable[str]) -> dict[str, bytes]:
    """Of our fonts, of those in the game's `fonts/`, and of any other that has been `read`."""
    ours = (f"{SHARED_PREFIX}fonts/{path.name}" for path in (SHARED / "fonts").iterdir())
    own = game.folders.names("fonts/**/*")
    names = {*ours, *own, game.manifest.theme.display_font or "", *read}
    families: dict[Path, str] = {}
    faults = Faults()
    for name in sorted(name for name in names if name.lower().endswith(_FONTS)):
        if font := game.folders.find(name):
            family = re.split(r"[-_\[]", font.stem)[0] or font.stem
            if licence := _licence_of(game, name, font):
                families.setdefault(licence, family)
            else:
                problem = "a release must carry this font's licence: save it beside the font"
                faults.add(Location.of(font), f"{problem}, as {family}-LICENSE.txt")
    faults.raise_any()
    stems = distinct_file_names(families.values())
    pairs = zip(stems, families, strict=True)
    return {f"{LICENCES}/fonts/{stem}.txt": path.read_bytes() for stem, path in pairs}


def _licence_of(game: Game, name: str, font: Path) -> Path | None:
    """The one beside it that names it best. One that names nothing covers a folder of fonts."""
    beside_the_game, stem = font.parent in game.folders.chain, _letters(font.stem)
    fitting = [
        (len(subject), file)
        for file, subject in _licences_in(font.parent)
        if stem.startswith(_letters(subject))
        and not (beside_the_game and LICENCE_FILE_NAME.fullmatch(file))
    ]
    for _, file in sorted(fitting, reverse=True):
        if (path := font.parent / file) in _found(game, Path(name).with_name(file).as_posix()):
            return path
    return None


def _licences_in(folder: Path) -> list[tuple[str, str]]:
    """The name of each licence file, and what that says it is for."""
    found = (_LICENCE_FILE.fullmatch(name) for name in sorted(p.name for p in folder.iterdir()))
    return [(each[0], each[1] or "") for each in found if each]


def _found(game: Game, name: str) -> list[Path]:
    """Asking the game's folders keeps links from leading out, and puts the file in the snapshot."""
    return game.folders.find_all(name)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
