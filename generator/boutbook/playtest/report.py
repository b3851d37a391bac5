"""What a playtest found. Its JSON has just this shape.

Shares run from 0 to 1. A *score* counts a win as 1, and shares a draw among the sides. An *edge*
is a score less an even one or, where one side plays alone, less the rival's with the same dice.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from ..lab.evidence import Estimate
from ..load.versions import FORMAT

NEXT_TO_NOTHING = 0.01
"""An edge that nobody would notice in a hundred matches."""


@dataclass(frozen=True, slots=True)
class Record:
    won: int
    drawn: int
    lost: int
    score: Estimate
    edge: Estimate

    @property
    def matches(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    record: Record
    """Against all the others. Alone, its edge is over the mean of all."""
    against: Sequence[Record | None]
    """Against each entrant, in their order. None for itself, or if one side plays alone."""


@dataclass(frozen=True, slots=True)
class Length:
    unit: str
    mean: float
    median: int
    shortest: int
    longest: int
    counts: Mapping[int, int]
    """How many matches had each length."""


@dataclass(frozen=True, slots=True)
class MatchUps:
    """A round robin between sensible players."""

    matches: int
    entrants: Sequence[Entrant]
    """The strongest first."""
    wins: Mapping[str, Estimate]
    """The share of each side and of `draw`; and of `nobody`, if one side plays alone."""
    edges: Mapping[str, Estimate]
    """Of playing each side. Empty if there is only one."""
    endings: Mapping[str, Estimate]
    """By the id of the rule that ended the match, the commonest first."""
    draws: Mapping[str, int]
    """How many of each ending were drawn."""
    length: Length


@dataclass(frozen=True, slots=True)
class Choice:
    """One kind of choice. A *decision* is a choice among two kinds or more."""

    kind: str
    offered: float
    """The share of sensible players' decisions at which they could take it."""
    taken: float
    """The share of those at which they did."""
    decisions: int
    """How many those were."""
    worth: Estimate | None
    """What taking it once adds to the score, over taking any kind on offer."""
    always: Record
    """Of a player who takes it whenever it can, against a sensible one."""
    never: Record
    """Of a player who shuns it."""
    challenges: Mapping[str, Record] = field(default_factory=dict)
    """If `always` did well, its record in fresh matches against each of these players."""


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    label: str
    pool: str | None
    """The label of the pool that it is bought from."""
    worth: Estimate
    """The edge of one more point, against the same fighter without it."""
    changed: float
    """The share of deals of the dice in which that point changed who won."""
    at_random: Estimate | None = None
    """For a stat that buys little, its worth to random players, who use all that they have."""

    @property
    def buys_nothing(self) -> bool:
        """Or next to nothing. A point that changed no result at all needs less of a sample."""
        return self.worth.high < NEXT_TO_NOTHING * (1 if self.changed else 3)


@dataclass(frozen=True, slots=True)
class Build:
    fighter: Mapping[str, Any]
    """In the shape of a fighter's file."""
    values: Mapping[str, Any]
    """What it is made of, by the labels of its fields, without names and other text."""
    record: Record
    """Against the entrants, in matches that had no part in choosing it."""


@dataclass(frozen=True, slots=True)
class Builds:
    tried: int
    budgeted: bool
    """Whether pools of points limit a build. If not, the best just takes the most of all."""
    best: Sequence[Build]


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    name: str
    sensible: int
    """In how many matches between sensible players it came up."""
    random: int


@dataclass(frozen=True, slots=True)
class Rules:
    sensible: int
    """How many matches between sensible players were watched."""
    random: int
    played: Sequence[Rule]
    """The rules of play, in the book's order."""
    unwatched: Sequence[str]
    """The names of numbered rules that no event is known to cite, such as how to set up."""


class Concern(StrEnum):
    """What a finding can be about, the gravest first. Each says what its `evidence` is."""

    NEVER_LOSES = "never-loses"
    """The share lost by always taking a choice. `proved` names the entrants who provably can't."""
    DOMINANT_CHOICE = "dominant-choice"
    """The score of always taking it, against never. `against_sensible` is another estimate."""
    SIDE_EDGE = "side-edge"
    """The score of playing a side."""
    MANY_DRAWS = "many-draws"
    """The share drawn. The subject is the commonest ending of those."""
    USELESS_STAT = "useless-stat"
    """The worth of a point in the best of these stats. `changed` is the most that one changed.

    `used_at_random` has those of them that do help random players, so sensible ones just
    don't use them.
    """
    HARMFUL_STAT = "harmful-stat"
    """The worth of a point."""
    STRONG_STAT = "strong-stat"
    """The worth of a point. `others` is the mean worth of the rest of its `pool`."""
    STRONG_BUILD = "strong-build"
    """The best build's score. `best_entrant` has the score `entrant_score`."""
    STRONG_ENTRANT = "strong-entrant"
    """Its score."""
    WEAK_ENTRANT = "weak-entrant"
    """Its score."""
    POOR_CHOICE = "poor-choice"
    """The worth of the best of these choices. `taken` is the most that any of them is taken."""
    UNSEEN_RULE = "unseen-rule"
    """The share of matches in which any of these rules came up, which is 0."""


@dataclass(frozen=True, slots=True)
class Finding:
    concern: Concern
    subjects: Sequence[str]
    """Kinds of choice, sides, endings, stats' keys, rules' ids or fighters' names."""
    evidence: Estimate
    details: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Playtest:
    format: int = FORMAT
    game: str
    seed: int
    sample: int
    """What `-n` was, or would be to do this again."""
    matches: int
    """In all."""
    a_side: int
    options: Mapping[str, int | str]
    set: Mapping[str, object]
    findings: Sequence[Finding] = ()
    match_ups: MatchUps
    skill: Record | None
    """Of a sensible player against a random one, unless the game's sensible player is random."""
    choices: Sequence[Choice]
    stats: Sequence[Stat]
    builds: Builds
    rules: Rules

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
