"""Finding fonts for names in scripts that a game's own fonts lack."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ...faults import Faults, Location, UsageError, suggest
from ...fighters.fighter import Fighter
from ...load.document import leaves
from ...load.game import Game
from ..studio import Studio
from .font_file import FontFile
from .typefaces import missing_glyphs, named

_SUFFIXES = (".ttf", ".otf", ".ttc")
_LAST_RESORT = "lastresort"
"""On macOS, this has a labelled box for every character."""


def lettered(
    game: Game, fighters: Sequence[Fighter], fonts: Iterable[str | Path] = (), title: str = ""
) -> Game:
    """The game, with fonts for all of the fighters' text: these first, and then installed ones.

    A character that none has is a fault where it was typed.
    """
    lacking, preferred = game.once(Studio).typefaces.lacking, [_font_called(f) for f in fonts]
    texts = [*_texts(fighters), (Location("the title"), title)]
    letters = lacking("".join(text + text.upper() for _, text in texts))
    if not letters:
        return game
    chosen, left = _covering(set(letters), preferred)
    _create_missing_glyph_faults(texts, left).raise_any()
    return game.with_fonts(chosen, letters)


def find_missing_glyph_faults(
    game: Game, fighters: Sequence[Fighter], fonts: Iterable[str | Path] = ()
) -> list[Faults]:
    """Return, for each fighter, the faults that `lettered` would raise for its text."""
    letters = game.once(Studio).typefaces.lacking("".join(text for _, text in _texts(fighters)))
    _, missing = _covering(set(letters), [_font_called(font) for font in fonts])
    return [_create_missing_glyph_faults(_texts([fighter]), missing) for fighter in fighters]


def _create_missing_glyph_faults(
    texts: Iterable[tuple[Location, str]], missing: set[str]
) -> Faults:
    faults = Faults()
    for where, text in texts:
        if unmet := "".join(each for each in dict.fromkeys(text) if each in missing):
            advice = "install one that does, such as a Noto font, or name its file with --font"
            faults.add(where, f"no font here has {named(unmet)}: {advice}")
    return faults


def require_lettering(game: Game, fighters: Sequence[Fighter]) -> None:
    """A kit prints alike everywhere, so its fighters may borrow no font."""
    faults = Faults()
    for where, text in _texts(fighters):
        if lacking := game.once(Studio).typefaces.lacking(text):
            faults.add(where, missing_glyphs(lacking))
    faults.raise_any()


def _texts(fighters: Sequence[Fighter]) -> Iterator[tuple[Location, str]]:
    for fighter in fighters:
        for path, value in leaves(fighter.values):
            if isinstance(value, str) and path != ("portrait",):
                yield fighter.document.where(*path), value


def _covering(letters: set[str], preferred: Sequence[Path]) -> tuple[list[Path], set[str]]:
    """Few fonts that have the letters between them, and the letters that are left."""
    chosen = []
    for path in preferred:
        if has := letters & FontFile(path).characters:
            chosen.append(path)
            letters = letters - has
    stocks = {path: letters & FontFile(path).characters for path in installed_fonts() if letters}
    pictures = {each for each in letters if unicodedata.east_asian_width(each) == "W"}
    pictures = {each for each in pictures if unicodedata.category(each) == "So"}

    def merit(path: Path) -> tuple[object, ...]:
        name, has = path.stem.casefold(), stocks[path] & letters
        upright = not re.search("italic|oblique|mono|thin|light|black", name)
        return "emoji" in name and bool(has & pictures), len(has), upright, "sans" in name

    while any(stock & letters for stock in stocks.values()):
        chosen.append(max(stocks, key=merit))
        letters = letters - stocks[chosen[-1]]
    return chosen, letters


def installed_fonts() -> list[Path]:
    found = (path for folder in _font_folders() for path in sorted(folder.rglob("*")))
    return [
        path
        for path in found
        if path.suffix.lower() in _SUFFIXES
        and _LAST_RESORT not in _squashed(path.stem)
        and path.is_file()
        and os.access(path, os.R_OK)
    ]


def _font_folders() -> list[Path]:
    home, setting = Path.home(), os.environ.get
    if sys.platform == "win32":
        own = Path(setting("LOCALAPPDATA") or home) / "Microsoft/Windows/Fonts"
        return [own, Path(setting("WINDIR", "C:/Windows")) / "Fonts"]
    if sys.platform == "darwin":
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    data = [setting("XDG_DATA_HOME") or str(home / ".local/share"), *shared]
    return [home / ".fonts", *(Path(folder) / "fonts" for folder in data)]


def _font_called(name: str | Path) -> Path:
    """A font's file, or an installed font by the name of its family."""
    if Path(name).is_file():
        if not FontFile(Path(name)).characters:
            raise UsageError(f"{name} is not a TrueType or OpenType font")
        return Path(name).resolve()
    families: dict[str, Path] = {}
    # Of a family's files, the shortest name is likely to be the regular one.
    for path in sorted(installed_fonts(), key=lambda p: len(p.stem.replace("Regular", ""))):
        families.setdefault(FontFile(path).family, path)
    for family, path in families.items():
        if _squashed(family) == _squashed(str(name)):
            return path
    raise UsageError(f'there is no file or installed font "{name}"{suggest(str(name), families)}')


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
