"""The files of a variant that differs from its parent in nothing but its title, so far."""

from pathlib import Path

from ..faults import UsageError
from ..file_names import as_written, legible
from ..load.folders import SHARED, games_by_id
from ..load.game import Game
from ..load.sandbox import Sandbox
from ..load.text import read_text
from .title import quoted, title_for

_TEMPLATES = SHARED / "variant"


def variant_files(folder: Path, parent: Game) -> dict[str, bytes]:
    rules = parent.folders.find("rules.yaml")
    names = {
        "title": quoted(title_for(folder, parent)),
        "parent": quoted(_way_to(parent, folder.resolve())),
        "chapters": [quoted(name) for name in parent.folders.glob("book/*.md")],
        "accent": parent.manifest.theme.accent,
        "rules": read_text(rules).splitlines() if rules else [],
    }
    jinja = Sandbox(trim_blocks=True, keep_trailing_newline=True)
    return {
        path.stem: jinja.from_string(read_text(path)).render(names).encode()
        for path in sorted(_TEMPLATES.glob("*.jinja"))
    }


def _way_to(parent: Game, folder: Path) -> str:
    home = parent.folders.own
    if games_by_id().get(parent.id) == home:
        return parent.id
    if home.parent != folder.parent:
        raise UsageError(f"a variant must lie beside the game that it extends, in {home.parent}")
    if (name := as_written(home.name)) != legible(name):
        raise UsageError(f"the name of {home} is not UTF-8, so no file can refer to it: rename it")
    return f"../{name}"
