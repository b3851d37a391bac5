"""Finding fighters: ready-made ones by name, and users' own by file."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..confinement import is_a_name
from ..faults import ContentError, Faults, UsageError, suggest
from ..file_names import as_on_disk, as_written
from ..load.game import Game
from ..load.yaml_reader import read_document
from .fighter import Fighter, make_fighter
from .intake.column_map import read_column_map
from .intake.files import RosterFile, files_within
from .intake.formats import read_entries
from .schema import noun_of

ROSTER_FILES = "roster/*.y*ml"


def roster_files(game: Game) -> dict[str, Path]:
    return game.folders.by_stem(ROSTER_FILES)


def ready_made(game: Game, name: str) -> Fighter:
    """One fighter of the game's roster."""
    files, made = game.once(roster_files), game.once(_made)
    if name not in files:
        raise UsageError(f'{game.title} has no ready-made "{name}"{suggest(name, files)}')
    if name not in made:
        made[name] = make_fighter(game, read_document(files[name]), name, folder=files[name].parent)
    return made[name]


def _made(game: Game) -> dict[str, Fighter]:
    return {}


def roster(game: Game) -> list[Fighter]:
    """All of the game's ready-made fighters."""
    fighters, faults = [], Faults()
    for name in game.once(roster_files):
        with faults.caught():
            fighters.append(ready_made(game, name))
    faults.raise_any()
    return fighters


def load_fighters(
    game: Game,
    fighters: str | Path | Iterable[str | Path],
    *,
    columns: str | Path | None = None,
    house_ruled: bool = False,
) -> list[Fighter]:
    """Load fighters by roster name or from files, or raise all the faults of all of them."""
    fighters = [fighters] if isinstance(fighters, str | Path) else fighters
    file = Path(columns) if columns else None
    found, faults = check_fighters(game, fighters, columns=file, house_ruled=house_ruled)
    faults.raise_any()
    return found


def check_fighters(
    game: Game,
    fighters: Iterable[str | Path],
    *,
    beside: Path | None = None,
    columns: Path | None = None,
    house_ruled: bool = False,
) -> tuple[list[Fighter], Faults]:
    """The legal fighters; and the faults of the others, with notices of what was skipped.

    Each is named by a ready-made fighter's name, a file, a folder, or `-` for standard input.
    `columns` is a column map, and `house_ruled` lets pools be over or under budget.
    """
    found, faults = [], Faults()
    column_map = read_column_map(game, columns) if columns else {}

    def take(file: RosterFile, roster_id: str | None = None) -> None:
        make = partial(
            make_fighter, game, roster_id=roster_id, folder=file.folder, house_ruled=house_ruled
        )
        for entry in read_entries(game, file, column_map, faults):
            try:
                fighter = make(entry.document)
            except ContentError as error:
                faults.extend(entry.reworded(error.faults))
            else:
                found.append(replace(fighter, warnings=tuple(entry.reworded(fighter.warnings))))

    for name in fighters:
        path = as_on_disk(beside or Path(), name)
        with faults.caught():
            if name == "-" and not beside:
                take(RosterFile.piped())
            elif is_a_name(path) and path.exists() and not path.is_dir():
                own = game.once(roster_files).get(stem := as_written(path.stem)) == path.resolve()
                take(RosterFile.at(path), stem if own else None)
            elif name and is_a_name(path) and path.is_dir() and name not in game.once(roster_files):
                for inner in files_within(path, faults, but=columns):
                    with faults.caught():
                        take(RosterFile.at(inner))
            else:
                found.append(ready_made(game, _roster_name(game, as_written(str(name)))))
    return found, faults


def _roster_name(game: Game, name: str) -> str:
    known, slug = game.once(roster_files), "-".join(name.lower().split())
    if name not in known and slug not in known:
        hint = suggest(Path(name).stem, known)
        raise UsageError(f'there is no file or ready-made {noun_of(game)} "{name}"{hint}')
    return name if name in known else slug
