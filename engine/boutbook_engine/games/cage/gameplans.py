"""What a fighter may declare."""

from collections.abc import Mapping
from typing import NamedTuple

from boutbook_engine import remembered

from .rules import Ability, Choice, Effect, Gameplan, Position, Rules


class Declaration(NamedTuple):
    name: str
    gameplan: Gameplan | None
    """None for a fighter who can only hang on."""
    hard: bool = False

    @property
    def effect(self) -> Effect | None:
        return self.gameplan.effect if self.gameplan else None


def open_gameplans(
    rules: Rules, position: Position, ability: Ability | None, dominant: bool
) -> Mapping[str, Gameplan]:
    """The gameplans that the position allows a fighter, whatever they cost."""
    gameplans = {
        name: gameplan
        for name, gameplan in rules.gameplans[position].items()
        if dominant or not gameplan.dominant_only
    }
    if position is Position.STANDING and ability is Ability.SUBMISSION_ARTIST:
        name = rules.submission_artist.gameplan
        gameplans[name] = rules.gameplans[Position.GROUND][name]
    return gameplans


@remembered
def declarations(
    rules: Rules, position: Position, ability: Ability | None, dominant: bool, gas: int
) -> Mapping[str, Declaration]:
    """All that a fighter may declare, by its choice."""
    legal = {}
    for name, gameplan in open_gameplans(rules, position, ability, dominant).items():
        if gas >= gameplan.cost:
            legal[name] = Declaration(name, gameplan)
        if gas >= gameplan.cost + rules.hard.cost:
            legal[f"{name} hard"] = Declaration(name, gameplan, hard=True)
    return legal or {Choice.HANG_ON: Declaration(Choice.HANG_ON, None)}
