"""Matches end, and end properly."""

from collections.abc import Iterator

from boutbook_engine import DRAW, MatchEnded

from ...faults import listed
from .sample import Sample
from .umpire import told

_FINISH = "end a match with `state.finish(table, winner, by)`"


def end_without_a_flaw(sample: Sample) -> Iterator[str]:
    game, engine, winners = sample.game, sample.game.engine, set()
    for bout in (*sample.usual, *sample.unusual):
        state, _ = bout.unheard()
        if flaws := list(engine.flaws(state)):
            yield f"A step left a state that the engine's own `flaws` refuses: {listed(flaws)}."
            yield "Mend the step or, if that state is legal now, `flaws`."
            yield from told(game, bout.heard(until_flawed=True).steps[-1])
            return
        if not state.by:
            yield f"A match has a winner, but no `by`: {_FINISH}."
            return
        winners.add(str(state.winner))

    # A lone side can lose without anybody winning.
    if len(engine.sides) == 1:
        return
    if strangers := sorted(winners - {*engine.sides, DRAW}):
        known = listed((*engine.sides, DRAW), "or")
        yield f'A match was won by "{strangers[0]}", but a winner is {known}.'
    elif winners != {DRAW} and (losers := [s for s in engine.sides if s not in winners]):
        played = len(sample.usual) + len(sample.unusual)
        yield f"{listed(losers)} won none of {played:,} matches: see who is passed to `finish`."


def end_with_their_last_event(sample: Sample) -> Iterator[str]:
    for _, match in sample.heard:
        kinds = [event.kind for step in match.steps for event in step.events]
        if MatchEnded.kind not in kinds:
            yield f'A match is over, but has no "{MatchEnded.kind}" event: {_FINISH}.'
        elif late := kinds[kinds.index(MatchEnded.kind) + 1 :]:
            yield f'"{late[0]}" happened after the match had ended: return after `finish`.'
        else:
            continue
        yield from told(sample.game, match.steps[-1])
        return
