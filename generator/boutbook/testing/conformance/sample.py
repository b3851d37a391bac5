"""The matches that the checks look at. They are the same on every run."""

from collections.abc import Sequence
from functools import cached_property

from boutbook_engine import Stream, kind_of
from boutbook_engine.tables import Pick

from ...examples.match import Match, Step, options_of
from ...examples.play import line_up
from ...fighters.fighter import Fighter
from ...fighters.making import random_fighter
from ...fighters.roster import roster
from ...load.game import Game
from .umpire import Bout

_PLAYERS = ("sensible", "random")
_MOMENTS_OF_A_KIND = 8


class Sample:
    def __init__(self, game: Game, size: int) -> None:
        self.game = game
        self.size = size
        """How many matches are played unheard. Hearing is slow, so it is done to fewer."""

    def _one_in(self, many: int) -> range:
        return range(max(self.size // many, 10))

    @cached_property
    def _strangers(self) -> list[Fighter]:
        stream = Stream(0, "fighters")
        return [random_fighter(self.game, f"Fighter {n + 1}", stream) for n in self._one_in(25)]

    @cached_property
    def option_sets(self) -> list[dict[str, int | str]]:
        """No options, then each option at its furthest from the default."""
        options = options_of(self.game)
        return [{}] + [
            {name: value}
            for name, option in options.items()
            for value in [other for other in option.allowed if other != option.default][-1:]
        ]

    @cached_property
    def usual(self) -> list[Bout]:
        """Ready-made fighters, with each player under each set of options in turn."""
        game, stream, sets = self.game, Stream(0, "lots"), self.option_sets
        fighters, bouts = roster(game) or self._strangers, []
        for seed in range(max(len(self._one_in(66)), len(sets))):
            teams = [stream.pick(fighters) for _ in game.engine.sides]
            opening = line_up(game, teams, sets[seed % len(sets)])
            bouts += [Bout(opening, [player], seed) for player in _PLAYERS]
        return bouts

    @property
    def under_every_option(self) -> list[Bout]:
        return self.usual[: len(self.option_sets) * len(_PLAYERS)]

    @cached_property
    def _openings(self) -> list[Match]:
        """Random legal fighters, in sides of every size, under random options."""
        game, stream = self.game, Stream(0, "line-ups")

        def side(seats: Sequence[str]) -> list[Fighter]:
            # Most sides are small, since large ones take much longer.
            small = min(stream.roll(len(seats)) for _ in range(3))
            size = small if stream.roll(10) > 1 else len(seats)
            return [stream.pick(self._strangers) for _ in range(size)]

        def options() -> dict[str, int | str]:
            offered = options_of(game).items()
            return {name: stream.pick(of.allowed) for name, of in offered if stream.roll(3) == 1}

        return [
            line_up(game, [side(seats) for seats in game.engine.sides.values()], options())
            for _ in self._one_in(20)
        ]

    @cached_property
    def unusual(self) -> list[Bout]:
        """Those line-ups in turn, each with another mix of players when it comes round again."""
        openings, sides = self._openings, range(len(self.game.engine.sides))
        mixed = [[_PLAYERS[(side + turn) % 2] for side in sides] for turn in (0, 1)]
        mixes = [["sensible"], mixed[0], ["random"], mixed[1], ["sensible"]]
        return [
            Bout(openings[place], mixes[(lap + place) % len(mixes)], seed)
            for seed in range(max(self.size, len(openings)))
            for lap, place in [divmod(seed, len(openings))]
        ]

    @cached_property
    def heard(self) -> list[tuple[Bout, Match]]:
        """The usual matches, and one from each of the other line-ups, with their events."""
        bouts = (*self.usual, *self.unusual[: len(self._openings)])
        return [(bout, bout.heard()) for bout in bouts]

    @property
    def steps(self) -> list[Step]:
        return [step for _, match in self.heard for step in match.steps]

    @cached_property
    def decisions(self) -> list[tuple[Step, int, Pick]]:
        """Some moments for every kind of choice that was made, with their places in the step."""
        by_kind: dict[str, list[tuple[Step, int, Pick]]] = {}
        for step in self.steps:
            for index, answer in enumerate(step.answers):
                if isinstance(answer, Pick):
                    by_kind.setdefault(kind_of(answer.choice), []).append((step, index, answer))
        stream = Stream(0, "decisions")
        return [stream.pick(all_) for all_ in by_kind.values() for _ in range(_MOMENTS_OF_A_KIND)]
