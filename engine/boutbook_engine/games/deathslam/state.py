"""The position: where everybody is, and what they have left."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from boutbook_engine import Count, OneOnOne, Positive, Side

from .arena import Arc, Arena, Point, Square, arena_of
from .rules import Archetype, Profile, Rules


@dataclass(slots=True)
class Wrestler:
    side: Side
    profile: Profile = field(compare=False)
    square: Square
    facing: Point
    crowd: Count
    manager_crowd: Count | None
    prone: bool = False
    momentum: Count = 0
    bouts_won: Count = 0
    dirty_used: bool = False
    manager_used: bool = False
    manager_square: Square | None = None

    def can_call_on(self, archetype: Archetype) -> bool:
        manager = self.profile.manager
        return manager is not None and manager.archetype is archetype and not self.manager_used

    @property
    def awaits_manager(self) -> bool:
        return self.profile.manager is not None and self.manager_square is None


@dataclass(slots=True, kw_only=True)
class Match(OneOnOne[Wrestler]):
    rules: Rules = field(compare=False)
    arena: Arena = field(compare=False)
    bouts: int = field(compare=False)
    round: Count = field(default=0, compare=False)
    bout: Positive = 1
    attacker: Side | None = None
    stamina: Count = 0

    @property
    def in_last_bout(self) -> bool:
        return self.bout == self.bouts

    def faces(self, wrestler: Wrestler, square: Square) -> bool:
        return self.arena.arc(wrestler.square, wrestler.facing, square) is Arc.FRONT

    def can_reach(self, wrestler: Wrestler, square: Square) -> bool:
        """Whether the square is adjacent, and in the wrestler's front."""
        return square in self.arena.front(wrestler.square, wrestler.facing)

    def free_for(self, wrestler: Wrestler, squares: tuple[Square, ...]) -> list[Square]:
        """Those of the squares that hold nobody else."""
        rival = self.rival(wrestler)
        taken = (rival.square, rival.manager_square, wrestler.manager_square)
        return [square for square in squares if square not in taken]

    def empty_floor(self, squares: tuple[Square, ...]) -> list[Square]:
        """Those of the squares where a manager could go."""
        taken = [s for each in self.figures.values() for s in (each.square, each.manager_square)]
        return [s for s in squares if s not in taken and s not in self.arena.ring]

    def turn_to_rival(self, wrestler: Wrestler) -> None:
        wrestler.facing = self.arena.bearing(wrestler.square, self.rival(wrestler).square)

    def stand_up(self, wrestler: Wrestler) -> None:
        wrestler.prone = False
        self.turn_to_rival(wrestler)

    def end_round(self) -> None:
        self.attacker, self.stamina = None, 0


def opening(
    rules: Rules, profiles: Mapping[str, Profile], options: Mapping[str, int | str]
) -> Match:
    arena = arena_of(rules.arena.ring, rules.arena.ringside)
    wrestlers: dict[str, Wrestler] = {}
    for side in Side:
        profile, corner = profiles[side], arena.corners[side]
        facing = arena.bearing(corner, arena.corners[side.other])
        wrestlers[side] = Wrestler(
            side, profile, corner, facing, profile.starting_crowd, profile.manager_crowd
        )
    return Match(figures=wrestlers, rules=rules, arena=arena, bouts=int(options["bouts"]))


def flaws(match: Match) -> Iterator[str]:
    holders: dict[Square, str] = {}
    for side, wrestler in match.figures.items():
        places = {"square": wrestler.square, "manager_square": wrestler.manager_square}
        for name, square in places.items():
            key = f"{side}.{name}"
            if square is None:
                continue
            if square not in match.arena.squares:
                first, *_, last = match.arena.squares
                yield f'{key} is "{square}", but the arena runs from {first} to {last}'
            elif holders.setdefault(square, key) != key:
                yield f"{key} and {holders[square]} are both {square}, but it holds one figure"
        if wrestler.manager_square in match.arena.ring:
            yield f"{side}.manager_square is in the ring, but managers stay outside"
        if wrestler.profile.manager is None:
            if wrestler.manager_square is not None or wrestler.manager_crowd is not None:
                yield f"{side} has no manager, so its manager_square and manager_crowd are null"
        elif wrestler.manager_crowd is None:
            yield f"{side}.manager_crowd is null, but {side} has a manager"
    if match.bout > match.bouts:
        yield f"bout is {match.bout}, but the option bouts is {match.bouts}"
    if match.winner is None and (match.attacker is None) != (match.stamina == 0):
        yield "attacker and stamina go together: an Attacker has SP, and nobody else has any"
