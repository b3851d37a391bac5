"""The position: who has the ground, and who has hold of whom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from boutbook_engine import Count, OneOnOne, Side

from .rules import Profile, Rules

OUT = "out"
"""Where a rikishi stands who has been driven beyond the last zone."""
_FORWARD = {Side.RED: 1, Side.BLUE: -1}


@dataclass(slots=True)
class Rikishi:
    side: Side
    profile: Profile = field(compare=False)
    modifier: int = 0
    """Waiting for this rikishi's next contest die."""
    pushed: bool = False
    grip: bool = False
    lifted: bool = False

    @property
    def forward(self) -> int:
        """Which way `lead` goes when this rikishi gains ground."""
        return _FORWARD[self.side]


@dataclass(slots=True, kw_only=True)
class Bout(OneOnOne[Rikishi]):
    rules: Rules = field(compare=False)
    reading: str = field(compare=False)
    """Which row of the sidestep's table is in play."""
    round: Count = field(default=0, compare=False)
    clashed: bool = False
    lead: int = 0
    """How many zones blue has been driven from the centre; or red, if it is negative."""

    def lead_of(self, rikishi: Rikishi) -> int:
        return self.lead * rikishi.forward

    def zone_of(self, rikishi: Rikishi) -> str:
        """Whoever is ahead stands one zone further in than the opponent."""
        lead = self.lead_of(rikishi)
        return (*self.rules.zones, OUT)[lead - 1 if lead > 0 else -lead]


def opening(
    rules: Rules, profiles: Mapping[str, Profile], options: Mapping[str, int | str]
) -> Bout:
    figures: dict[str, Rikishi] = {side: Rikishi(side, profiles[side]) for side in Side}
    return Bout(figures=figures, rules=rules, reading=str(options["sidestep"]))


def flaws(bout: Bout) -> Iterator[str]:
    furthest = len(bout.rules.zones) - (bout.by != "force-out")
    if abs(bout.lead) > furthest:
        yield f"lead is {bout.lead}, but the ring runs from {-furthest} to {furthest}"
    untouched = all(each == Rikishi(each.side, each.profile) for each in bout.figures.values())
    if not bout.clashed and (bout.round or bout.lead or not untouched):
        yield "clashed is false, but the bout is under way: nothing comes before the clash"
    for side, rikishi in bout.figures.items():
        if rikishi.lifted and not bout.rival(rikishi).grip:
            yield f"{side} is lifted, but {rikishi.side.other} has no grip"
        if rikishi.lifted and rikishi.grip:
            yield f"{side} is lifted, and so can't have a grip"
        if rikishi.pushed and rikishi.grip:
            yield f"{side} pushed in the last round, and so can't have a grip"
