"""Saving a match as a script, and taking one up again."""

import os
from pathlib import Path

from ..confinement import game_around, real, require_near
from ..faults import ContentError, Fault, Location, UsageError
from ..file_names import legible
from ..load.folders import games_by_id
from ..load.game import Game
from ..load.text import encode_like_file
from ..load.versions import FORMAT, NewerFormat
from ..load.yaml_reader import read_yaml_text
from ..output import write_files
from .match import Match, answers_of
from .passage import start_of
from .replay import Hitch, game_folder, run_script
from .script import Script, read_scripts, script_text


def script_to_resume(file: Path) -> Script:
    first, *others = read_scripts(file)
    if others:
        problem = "play can go on from only one script: give this one a file of its own"
        raise ContentError(Fault(others[0].document.where(), problem))
    if first.says.illegal is not None:
        problem = "play can't go on from an illegal choice"
        raise ContentError(Fault(first.document.where("illegal"), problem))
    return first


def resume(game: Game, script: Script) -> Match:
    """The match where a script leaves it, whatever the script expects."""
    replay = run_script(game, script)
    if replay.match is None or replay.hitch not in (None, Hitch.UNEXPECTED):
        raise ContentError(*replay.faults)
    return replay.match


def save_script(match: Match, file: str | Path) -> list[Path]:
    """Write a script that replays to the same events, whether or not the match is over.

    Its fighters are written out in full, but for ready-made ones in the game's own folder.
    """
    path = Path(file)
    require_savable(match, path)
    write_script(match, path)
    return [path]


def require_savable(match: Match, path: Path, original: Script | None = None) -> None:
    """`original` is the script at that path, if the match was taken up from it."""
    if original is None:
        _require_nothing_to_lose(path)
    elif _has_a_game(original) and game_folder(original) != match.game.folders.own:
        problem = f"{path} is a script for another game, where this match wouldn't replay"
        raise UsageError(f"{problem}: save it in another file")
    if home := game_around(real(path)):
        folder = real(path).parent
        if (name := _reference(match.game, folder)) != match.game.id:
            require_near(name, folder, home, Location.of(path))
    for fighter in match.fighters.values():
        if fighter.house_rules:
            raise UsageError(f"{fighter.name} is house-ruled, so a script of this wouldn't replay")


def write_script(match: Match, path: Path, original: Script | None = None) -> None:
    if original is None:
        write_files({path: script_of(match, path).encode()})
        return
    changes = _play_of(match)
    if all(changes[pile] == getattr(original.says, pile) for pile in ("choices", "dice")):
        changes["expect"] = original.says.expect
    else:
        watched = {key: match.state.get(key, was) for key, was in original.says.expect.items()}
        changes["expect"] = watched | _outcome(match)
    if not _has_a_game(original):
        changes["game"] = legible(_reference(match.game, real(path).parent))
    text = script_text(changes, original=read_yaml_text(path))
    write_files({path: encode_like_file(text, path)})


def script_of(match: Match, path: Path) -> str:
    """The text of a new script to keep at this path."""
    at_home = game_around(real(path)) == match.game.folders.own
    cast = {
        "format": FORMAT,
        "title": match.billing,
        "game": None if at_home else legible(_reference(match.game, real(path).parent)),
        "options": match.options,
        # By name, they keep their portraits and follow the roster.
        "fighters": {
            seat: fighter.id if at_home and fighter.id else fighter.as_written()
            for seat, fighter in match.fighters.items()
        },
    }
    return script_text(cast | _play_of(match) | {"expect": _outcome(match)})


def _play_of(match: Match) -> dict[str, object]:
    usual = Match.set_up(match.game, match.fighters, match.options)
    return {
        "set": match.game.overrides,
        "start": start_of(usual, match.steps[0].before if match.steps else match.position),
        **answers_of(match.steps, list(match.fighters)),
    }


def _outcome(match: Match) -> dict[str, object]:
    end = match.position
    return {"winner": end.winner, "by": end.by} if end.winner else {}


def _require_nothing_to_lose(path: Path) -> None:
    """Another recording may be replaced, but not what somebody has written."""
    if not (path.is_file() and path.stat().st_size):
        return
    overwrite = f"that would overwrite {path}, which"
    try:
        first, *others = read_scripts(path)
    except NewerFormat:
        raise
    except ContentError as error:
        raise UsageError(f"{overwrite} is not a sound script: name another file") from error
    if others or first.says.illegal is not None:
        holds = "several scripts" if others else "a test of an illegal choice"
        raise UsageError(f"{overwrite} holds {holds}: name another file")
    if first.says.shows:
        advice = "name another file, or play on from this one with --from"
        raise UsageError(f"{overwrite} says what an example `shows`: {advice}")


def _has_a_game(script: Script) -> bool:
    return bool(script.says.game or game_around(real(script.path)))


def _reference(game: Game, folder: Path) -> str:
    """How a script in this folder names the game."""
    if games_by_id().get(game.id) == game.folders.own:
        return game.id
    try:
        return Path(os.path.relpath(game.folders.own, folder)).as_posix()
    except ValueError:  # Windows has no relative path to another drive.
        return game.folders.own.as_posix()
