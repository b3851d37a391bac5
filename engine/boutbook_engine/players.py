"""Computer players."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .chance import Stream
from .remembering import remembered


class Question(NamedTuple):
    seat: str
    choices: Sequence[str]
    purpose: str


type Player[S] = Callable[[S, Question, Stream], str]
"""Looks at the state, without changing it, and answers with one of the question's choices."""


def kind_of(choice: str) -> str:
    """A choice's first word: `land` for `land e3`."""
    return choice.partition(" ")[0]


def random_player(state: object, question: Question, stream: Stream) -> str:
    """Pick a kind of choice evenly, then a choice of that kind.

    Picking evenly among all choices would favour whichever kind has most variants, and a wrestler
    with seventy ways to take a step would never throw a punch.
    """
    choices = question.choices
    return choices[stream.pick(stream.pick(places_by_kind(tuple(choices))))]


@remembered
def places_by_kind(choices: Sequence[str]) -> Sequence[Sequence[int]]:
    # Places, because another game's choices may be equal to these and yet of another enum.
    kinds: dict[str, list[int]] = {}
    for place, choice in enumerate(choices):
        kinds.setdefault(kind_of(choice), []).append(place)
    return tuple(map(tuple, kinds.values()))


def always[S](kind: str, usual: Player[S]) -> Player[S]:
    """A one-note player, who makes a choice of this kind whenever it can."""
    return _keeping_to(lambda choice: kind_of(choice) == kind, usual)


def never[S](kind: str, usual: Player[S]) -> Player[S]:
    """A player who makes a choice of this kind only when there is no other."""
    return _keeping_to(lambda choice: kind_of(choice) != kind, usual)


def _keeping_to[S](suits: Callable[[str], bool], usual: Player[S]) -> Player[S]:
    def player(state: S, question: Question, stream: Stream) -> str:
        # A game's own player may count on seeing every legal choice, so it is shown them all.
        choice = usual(state, question, stream)
        if suits(choice) or not (suitable := list(filter(suits, question.choices))):
            return choice
        return random_player(state, question._replace(choices=suitable), stream)

    return player
