"""A fighter as templates see it."""

from typing import Any

from ..examples.match import Match
from ..faults import Location
from ..fighters.fighter import Fighter, Misspent
from ..fighters.schema import read_schema
from ..load.game import Game
from ..load.image_files import find_image
from ..load.sandbox import fill, located
from ..load.vocabulary import Vocabulary
from .assets import asset_url
from .portrait import portrait_url


def fighter_view(game: Game, fighter: Fighter) -> dict[str, Any]:
    """Its fields, pools and derived values; its `id` and `portrait`; and always a `short_name`."""
    return fighter.names | {
        "id": fighter.id,
        "house_rules": [_spending(game, budget) for budget in fighter.house_rules],
        "short_name": fighter.values["short_name"] or fighter.name,
        "portrait": _portrait(game, fighter),
    }


def cast_of(match: Match) -> dict[str, dict[str, Any]]:
    """Each seat's fighter."""
    return {seat: fighter_view(match.game, each) for seat, each in match.fighters.items()}


def _spending(game: Game, budget: Misspent) -> str:
    words, keys = game.once(Vocabulary), map(str, budget.pool)
    pool = " ".join(words.label(key) or key.replace("_", " ") for key in keys)
    names = {"pool": pool[:1].upper() + pool[1:], "spent": budget.spent, "points": budget.points}
    return words.text("sheet.budget", **names)


def _portrait(game: Game, fighter: Fighter) -> str | None:
    if fighter.portrait:
        return portrait_url(fighter.portrait, fighter.document.where("portrait"))
    if fighter.id and (name := find_image(game.folders, f"art/portraits/{fighter.id}.svg")):
        path = game.folders.find(name)
        if path and not name.lower().endswith(".svg"):
            return portrait_url(path, Location.of(path))
        return asset_url(game.folders, name)
    if default := game.once(read_schema).portrait:
        with located(default.where):
            return asset_url(game.folders, fill(default, fighter.names))
    return None
