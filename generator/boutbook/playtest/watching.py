"""Watching matches closely, to see which rules come up and what the players choose."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from boutbook_engine import Player, Question, State, Stream, kind_of

from ..examples.players import Seating, table_for
from ..load.engines import AnyEngine
from .ground import Ground


@dataclass(slots=True)
class Seen:
    """In one match, or in many."""

    matches: int = 0
    decisions: int = 0
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    traces: Counter[frozenset[str]] = field(default_factory=Counter)
    """How many matches had each set of rules cited and kinds of choice made."""

    def add(self, other: Seen) -> None:
        self.matches += other.matches
        self.decisions += other.decisions
        self.offered += other.offered
        self.taken += other.taken
        self.traces += other.traces


def watch(ground: Ground, player: str, share: float) -> Seen:
    seen, series = Seen(), ground.round_robin(player, share)
    for match in ground.bench.stream(f"watching {player} play", [series], _watched):
        seen.add(match)
    return seen


def kinds_in(question: Question) -> list[str]:
    return list(dict.fromkeys(map(kind_of, question.choices)))


def _watched(engine: AnyEngine, state: State[Any], players: Seating, seed: int) -> Seen:
    seen, made = Seen(matches=1), set[str]()

    def noting(player: Player[Any]) -> Player[Any]:
        def choose(state: State[Any], question: Question, stream: Stream) -> str:
            choice = player(state, question, stream)
            made.add(kind_of(choice))
            if len(kinds := kinds_in(question)) > 1:
                seen.decisions += 1
                seen.offered.update(kinds)
                seen.taken[kind_of(choice)] += 1
            return choice

        return choose

    noted = {seat: noting(player) for seat, player in players.items()}
    engine.play_out(state, table := table_for(engine, state, noted, seed, listening=True))
    seen.traces[frozenset(map(str, made | {event.rule for event in table.events}))] += 1
    return seen
