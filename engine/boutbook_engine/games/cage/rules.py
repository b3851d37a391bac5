"""The shape of the rule values and of a fighter. The numbers themselves are content."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from boutbook_engine import Count, Faces, Positive, require_word


class Choice(StrEnum):
    """Every choice but the gameplans, which are named by their table."""

    HANG_ON = "hang-on"
    COUNTER = "counter"
    WAIT = "wait"


class Position(StrEnum):
    STANDING = "standing"
    CLINCH = "clinch"
    GROUND = "ground"


class Skill(StrEnum):
    STRIKING = "striking"
    COUNTERS = "counters"
    CLINCH = "clinch"
    TAKEDOWNS = "takedowns"
    SUBMISSIONS = "submissions"
    SCRAMBLING = "scrambling"


class Ability(StrEnum):
    CRAZY_STRONG = "crazy-strong"
    GREAT_COUNTERS = "great-counters"
    SUBMISSION_ARTIST = "submission-artist"


class Effect(StrEnum):
    """What a gameplan does besides damage and drain. A plain one has none."""

    TAKEDOWN = "takedown"
    CLINCH = "clinch"
    STAND = "stand"
    DOMINATE = "dominate"
    SET_UP = "set-up"
    SUBMISSION = "submission"
    BREATHER = "breather"


@dataclass(frozen=True, slots=True, eq=False)
class Gameplan:
    skill: Skill
    damage: Count
    drain: int
    cost: Count
    effect: Effect | None = None
    cost_in_damage: Count = 0
    dominant_damage: Count = 0
    dominant_only: bool = False


@dataclass(frozen=True, slots=True)
class TimeRules:
    rounds: Positive
    minutes: Positive


@dataclass(frozen=True, slots=True)
class TestRules:
    needs: Positive
    fumble: Count


@dataclass(frozen=True, slots=True)
class HardRules:
    cost: Count
    will: int


@dataclass(frozen=True, slots=True)
class Modifiers:
    gassed: int
    dominant: int
    set_up: int


@dataclass(frozen=True, slots=True)
class StrongRules:
    finish: int
    takedown: int


@dataclass(frozen=True, slots=True)
class CounterRules:
    opening: Count
    gameplan: str


@dataclass(frozen=True, slots=True)
class ArtistRules:
    bonus: int
    gameplan: str


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    die: Faces
    breather_die: Faces
    time: TimeRules
    test: TestRules
    hard: HardRules
    modifiers: Modifiers
    gameplans: Mapping[Position, Mapping[str, Gameplan]]
    crazy_strong: StrongRules
    great_counters: CounterRules
    submission_artist: ArtistRules

    def __post_init__(self) -> None:
        for position in Position:
            if position not in self.gameplans:
                raise ValueError(f"gameplans: there are none for {position}")
            for name in self.gameplans[position]:
                require_word(f"gameplans.{position}.{name}", name, Choice)
        borrowed = (
            ("great_counters", self.great_counters.gameplan, Position.STANDING),
            ("submission_artist", self.submission_artist.gameplan, Position.GROUND),
        )
        for key, name, position in borrowed:
            if name not in self.gameplans[position]:
                raise ValueError(f'{key}.gameplan: "{name}" is not one of the {position} gameplans')

    def choice_kinds(self) -> tuple[str, ...]:
        names = (name for table in self.gameplans.values() for name in table)
        return (*Choice, *dict.fromkeys(names))


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    """What a fighter's sheet says."""

    power: int
    conditioning: Count
    heart: int
    ability: Ability | None
    gas_tank: Count
    damage_pool: Count
    trained: Mapping[Skill, int]
    """Each skill, with the backgrounds added in."""
    stats: Mapping[str, int]
    linked: Mapping[Skill, str]
    """The stat that each skill is tested with."""
