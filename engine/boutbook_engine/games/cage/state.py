"""Where the fight is, and what each fighter has left."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from boutbook_engine import Count, OneOnOne, Side

from .rules import Ability, Position, Profile, Rules


@dataclass(slots=True)
class Fighter:
    side: Side
    profile: Profile = field(compare=False)
    gas: Count
    pool: Count
    set_up: bool = False
    minutes: Count = 0
    rounds: Count = 0

    def has(self, ability: Ability) -> bool:
        return self.profile.ability is ability

    def change_gas(self, change: int) -> None:
        if change:
            self.gas = max(0, min(self.profile.gas_tank, self.gas + change))

    def take_damage(self, damage: int) -> None:
        self.pool = max(0, self.pool - damage)


@dataclass(slots=True, kw_only=True)
class Fight(OneOnOne[Fighter]):
    rules: Rules = field(compare=False)
    minute: Count = 0
    """Minutes begun. It is part of the position, because it says when the round ends."""
    position: Position = Position.STANDING
    dominant: Side | None = None

    @property
    def round(self) -> int:
        """The round of the last minute that was begun."""
        return (self.minute - 1) // self.rules.time.minutes + 1

    def go_to(self, position: Position, dominant: Side | None = None) -> None:
        self.position, self.dominant = position, dominant


def opening(
    rules: Rules, profiles: Mapping[str, Profile], options: Mapping[str, int | str]
) -> Fight:
    fighters: dict[str, Fighter] = {
        side: Fighter(side, profiles[side], profiles[side].gas_tank, profiles[side].damage_pool)
        for side in Side
    }
    return Fight(figures=fighters, rules=rules)


def flaws(fight: Fight) -> Iterator[str]:
    for side, fighter in fight.figures.items():
        profile = fighter.profile
        if not 0 <= fighter.gas <= profile.gas_tank:
            yield f"{side}.gas is {fighter.gas}, but the Gas Tank holds {profile.gas_tank}"
        if not 0 <= fighter.pool <= profile.damage_pool:
            yield f"{side}.pool is {fighter.pool}, but the Damage Pool holds {profile.damage_pool}"
    if fight.dominant and fight.position is not Position.GROUND:
        yield f"dominant is {fight.dominant}, but nobody is dominant off the ground"
    if fight.winner is None:
        yield from _flaws_of_the_scorecard(fight)


def _flaws_of_the_scorecard(fight: Fight) -> Iterator[str]:
    time, fighters = fight.rules.time, fight.figures.values()
    rounds, minutes = divmod(fight.minute, time.minutes)
    if rounds >= time.rounds:
        yield f"minute is {fight.minute}, but the fight ends with {time.rounds * time.minutes}"
    if (taken := sum(fighter.minutes for fighter in fighters)) > minutes:
        yield f"the fighters' minutes come to {taken}, but this round has had {minutes}"
    if (won := sum(fighter.rounds for fighter in fighters)) > rounds:
        yield f"the fighters' rounds come to {won}, but the fight has had {rounds}"
    if all(fighter.set_up for fighter in fighters):
        yield "both fighters have set_up, but only one can have acted in the last minute"
