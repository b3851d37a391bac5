"""Checks that an engine's step and players depend on their arguments alone.

The checks observe behaviour, so a cache or a log passes, and hidden state fails wherever it is
stored. Calls are recorded in the order of play and replayed in another order: a function with
hidden state then sees another history, and returns another result.
"""

import inspect
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from boutbook_engine import Player, Question, State, Stream, random_player
from boutbook_engine.search import Search
from boutbook_engine.solver.identity import KeyEncoder, get_attributes, list_records
from boutbook_engine.solver.masking import FieldId
from boutbook_engine.tables import RandomTable

from ..faults import ContentError, Fault, Location, listed, shortened
from ..load.engines import blaming_the_engine
from ..load.game import Game
from .players import Seating
from .transcript import Exchange, TranscriptMismatch, TranscriptRecorder, TranscriptReplayer

_SAMPLE_STEP_COUNT = 1000
_SAMPLE_EXCHANGE_COUNT = 3000
_MATCH_STEP_COUNT = 250
"""A sampled match is truncated after this many steps, so that a sample has several matches."""

_HIDDEN_STATE = (
    "It keeps state between calls (in a global, a closure, an attribute or a default argument), "
    "or uses `random` or the clock"
)


class ImpureEngineError(ContentError):
    """A step or a player depends on something other than its arguments."""


class _StepCall(NamedTuple):
    before: State[Any]
    transcript: Sequence[Exchange]
    after: State[Any]
    after_key: Hashable


class _PlayerCall(NamedTuple):
    state: State[Any]
    question: Question
    fractions: Sequence[float]
    choice: str


class CallSample:
    """The step calls and player calls of some matches from `opening`, with fixed seeds.

    `operation` names what requires purity, for error messages: "exact odds".
    """

    def __init__(self, game: Game, opening: State[Any], players: Seating, operation: str) -> None:
        self._game, self._opening, self._players = game, opening, players
        self._operation = operation
        self._encoder = KeyEncoder(opening, shallow_objects=True)
        self._step_calls: list[_StepCall] = []
        self._player_calls: list[_PlayerCall] = []
        with blaming_the_engine():
            for seed in count():
                self._record_match(seed)
                if len(self._step_calls) >= _SAMPLE_STEP_COUNT:
                    break

    def require_pure(self) -> None:
        """Replay every call, and raise `ImpureEngineError` if a result differs."""
        with blaming_the_engine():
            for step_call in shuffle_calls(self._step_calls):
                if self._replay_step(step_call, self._encoder) != step_call.after_key:
                    raise create_step_error(self._game, self._operation, self._find_mutated_field())
            for player_call in shuffle_calls(self._player_calls):
                if (choice := self._replay_player(player_call)) != player_call.choice:
                    raise self._create_player_error(
                        f'chose "{player_call.choice}" and later "{choice}" for the same state, '
                        f"question and stream. {_HIDDEN_STATE}"
                    )

    def find_ordered_purposes(self, ignored_fields: Collection[FieldId]) -> set[str]:
        """Find the purposes of handfuls whose order affects a field not in `ignored_fields`."""
        encoder = KeyEncoder(
            self._opening,
            lambda record_type: [name for owner, name in ignored_fields if owner is record_type],
            shallow_objects=True,
        )
        purposes = set[str]()
        with blaming_the_engine():
            for call in self._step_calls:
                for index, exchange in enumerate(call.transcript):
                    if exchange.method == "roll_handful":
                        transcript = list(call.transcript)
                        transcript[index] = exchange._replace(answer=sorted(exchange.answer))
                        actual = self._replay_step(call._replace(transcript=transcript), encoder)
                        if actual != encoder.encode_state(call.after):
                            purposes.add(exchange.arguments[-1])
        return purposes

    def _record_match(self, seed: int) -> None:
        state = self._opening.copy()
        players = {seat: self._wrap_player(player) for seat, player in self._players.items()}
        table = (_ExtremeDiceTable if seed % 2 else RandomTable)(state, players, seed)
        for _ in range(_MATCH_STEP_COUNT):
            before, recorder = state.copy(), TranscriptRecorder(table)
            self._game.engine.advance(state, recorder)
            after_key = self._encoder.encode_state(state)
            self._step_calls.append(_StepCall(before, recorder.transcript, state.copy(), after_key))
            if state.winner:
                return

    def _wrap_player(self, player: Player[Any]) -> Player[Any]:
        """Record the calls of `player`, for one seat in one match."""
        if player is random_player:
            return player
        # One object for the whole match, as in real play: a player may key its state by it.
        recording_stream = Stream(0, "")

        def record_call(state: State[Any], question: Question, stream: Stream) -> str:
            fractions: list[float] = []

            def record_fraction() -> float:
                fractions.append(stream.fraction())
                return fractions[-1]

            recording_stream.fraction = record_fraction
            before = state.copy()
            saved_question = question._replace(choices=copy(question.choices))
            choice = player(state, question, recording_stream)
            if self._encoder.encode_state(state) != self._encoder.encode_state(before) and (
                field := _find_changed_field(_describe_fields(before), state)
            ):
                raise self._create_player_error(f"modifies the state's field `{field}`")
            _require_offered(self._game, saved_question.choices, choice)
            self._player_calls.append(_PlayerCall(before, saved_question, fractions, choice))
            return choice

        return record_call

    def _replay_step(self, call: _StepCall, encoder: KeyEncoder) -> Hashable | None:
        """Get the key of the resulting state, or None if the step makes other requests."""
        state, replayer = call.before.copy(), TranscriptReplayer(call.transcript)
        try:
            self._game.engine.advance(state, replayer)
            replayer.require_finished()
        except TranscriptMismatch:
            return None
        return encoder.encode_state(state)

    def _replay_player(self, call: _PlayerCall) -> str:
        stream = Stream(0, "")
        stream.fraction = partial(next, chain(call.fractions, iter(stream.fraction, None)))
        return self._players[call.question.seat](call.state.copy(), call.question, stream)

    def _find_mutated_field(self) -> str | None:
        """Find a field whose value a step modifies in place, in a copy that shares that value."""
        for call in self._step_calls:
            descriptions = _describe_fields(call.before)
            self._replay_step(call, self._encoder)
            if field := _find_changed_field(descriptions, call.before):
                return field
        return None

    def _create_player_error(self, problem: str) -> ImpureEngineError:
        name, location = _locate_function(self._game, self._game.engine.sensible)
        message = (
            f"cannot compute {self._operation}: the player `{name}` {problem}. A player must "
            "depend only on its arguments: have the step store what it needs in a field of the "
            "state, and take random numbers from `stream`"
        )
        return ImpureEngineError(Fault(location, message))


class _ExtremeDiceTable(RandomTable[State[Any]]):
    """Rolls 1 and the highest face more often, to reach rare branches such as critical hits."""

    def roll(self, seat: str, faces: int, purpose: str) -> int:
        return (1, faces, super().roll(seat, faces, purpose))[super().roll(seat, 3, purpose) - 1]


class MatchSetup(NamedTuple):
    game: Game
    opening: State[Any]
    players: Seating


class MatchSample:
    """Whole matches, to check that each depends only on its seed and not on earlier matches.

    This allows a player to keep state within a match, provided that it resets that state.
    """

    def __init__(self, setups: Iterable[MatchSetup]) -> None:
        """Play one match for each of `setups`, until the sample has enough dice and choices."""
        self._matches: list[tuple[MatchSetup, int, object]] = []
        self._exchange_count = 0
        for seed, setup in enumerate(setups):
            setup = setup._replace(players=_replace_search_players(setup.players))
            self._matches.append((setup, seed, self._play_match(setup, seed)))
            if self._exchange_count >= _SAMPLE_EXCHANGE_COUNT:
                break

    def require_reproducible(self) -> None:
        """Replay every match, and raise `ImpureEngineError` if one differs."""
        for setup, seed, expected in shuffle_calls(self._matches):
            if self._play_match(setup, seed) != expected:
                operation = "reproducible matches"
                CallSample(*setup, operation).require_pure()
                # No single call differs now, so the hidden state has reached its final value.
                game = setup.game
                _, step_location = _locate_function(game, game.engine.step)
                player_name, player_location = _locate_function(game, game.engine.sensible)
                message = (
                    f"cannot compute {operation}: seed {seed} gave two different matches, because "
                    f"of the player `{player_name}` or the step at {step_location}. "
                    f"{_HIDDEN_STATE}: store all that changes in a field of the state"
                )
                raise ImpureEngineError(Fault(player_location, message))

    def _play_match(self, setup: MatchSetup, seed: int) -> object:
        engine, state = setup.game.engine, setup.opening.copy()
        recorder = TranscriptRecorder(RandomTable(state, setup.players, seed))
        with blaming_the_engine():
            engine.play_out(state, recorder)
            for exchange in recorder.transcript:
                if exchange.method == "choose":
                    _require_offered(setup.game, exchange.arguments[1], exchange.answer)
            self._exchange_count += len(recorder.transcript) + 1
            return recorder.transcript, state.winner, state.by, getattr(state, engine.counter)


def require_searchable(game: Game, state: State[Any], players: Seating) -> None:
    """Raise if `players` has a search player, whose playouts an impure step would remember."""
    if game.runs_its_own_code and Search in map(type, players.values()) and not state.winner:
        random_players = dict.fromkeys(players, random_player)
        CallSample(game, state, random_players, "the search player's playouts").require_pure()


def create_step_error(game: Game, operation: str, field: str | None = None) -> ImpureEngineError:
    """Create the error for an impure step. `field` is the one that it mutates in place, if any."""
    name, location = _locate_function(game, game.engine.step)
    problem = (
        f"modifies the value of the field `{field}` in place, but copies of a state share that "
        "value: use an immutable value, such as a tuple or a frozen dataclass, and replace it"
        if field
        else f"gave two results for the same state, dice and choices. {_HIDDEN_STATE}: store all "
        "that changes in immutable fields of the state, and take every die from `table`"
    )
    message = f"cannot compute {operation}: the step `{name}` {problem}"
    return ImpureEngineError(Fault(location, message))


def shuffle_calls[T](calls: Sequence[T]) -> list[T]:
    """Put `calls` in a pseudo-random order that is the same on every run."""
    stream = Stream(0, "replay order")
    return sorted(calls, key=lambda _: stream.fraction())


def _require_offered(game: Game, choices: Sequence[str], choice: object) -> None:
    """Raise if a player's `choice` is illegal. A step may silently treat it as another choice."""
    if choice not in choices:
        name, location = _locate_function(game, game.engine.sensible)
        expected = shortened(listed(choices, "or"), 200)
        problem = f"the player `{name}` returned {choice!r}, but must return {expected}"
        raise ContentError(Fault(location, problem))


def _replace_search_players(players: Seating) -> Seating:
    return {
        seat: random_player if isinstance(player, Search) else player
        for seat, player in players.items()
    }


def _locate_function(game: Game, function: Callable[..., object]) -> tuple[str, Location]:
    """Get the name and definition of a function, a partial, a method or a callable object."""
    while isinstance(function, partial):
        function = function.func
    function = inspect.unwrap(function if inspect.isroutine(function) else type(function).__call__)
    if (code := getattr(function, "__code__", None)) is None:
        return function.__name__, game.manifest_document.where("engine")
    name = code.co_qualname.rpartition("<locals>.")[2].removesuffix(".__call__")
    return name, Location.of(Path(code.co_filename), code.co_firstlineno)


def _iterate_fields(state: State[Any]) -> Iterator[tuple[tuple[int, str], object]]:
    for index, record in enumerate(list_records(state)):
        for name, value in get_attributes(record).items():
            is_cache = isinstance(getattr(type(record), name, None), cached_property)
            if value is not state.figures and not is_cache:
                yield (index, name), value


def _describe_fields(state: State[Any]) -> dict[tuple[int, str], str]:
    """Snapshot each field as text. It is slow, so only a check that has failed uses it."""
    return {key: repr((value, get_attributes(value))) for key, value in _iterate_fields(state)}


def _find_changed_field(descriptions: dict[tuple[int, str], str], state: State[Any]) -> str | None:
    current = _describe_fields(state).items()
    return next((key[1] for key, text in current if descriptions.get(key) != text), None)
