"""Which examples show each numbered rule, kind of choice and rule value."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from boutbook_engine import kind_of
from boutbook_engine.tables import Pick

from ..examples.example import example_names, run_example
from ..examples.match import Match
from ..examples.players import kinds_of_choice
from ..faults import ContentError
from ..load import rules
from ..load.game import Game
from ..progress import Progress, quietly
from .text.rule_texts import captioned, rule_texts
from .trials import Trials

type Showing = dict[str, list[str]]
"""Things in the game's own order, each with the names of the examples that show it."""


@dataclass(frozen=True, slots=True)
class Coverage:
    rules: Showing
    choices: Showing
    values: Showing


def coverage(game: Game, progress: Progress = quietly) -> Coverage:
    return Coverage(by_rule(game), by_choice(game), by_value(game, progress))


def by_rule(game: Game) -> Showing:
    """An example shows the rules of its events and of its choices, and any in its caption."""
    matches = dict(_matches(game))
    cited = {name: {str(e["rule"]) for e in match.events} for name, match in matches.items()}
    for name, rule in captioned(game):
        cited.get(name, set()).add(rule)
    return {
        text.id: [
            name
            for name, match in matches.items()
            if any(map(text.has_id, cited[name])) or any(map(text.explains, _picked(match)))
        ]
        for text in game.once(rule_texts).texts
    }


def by_choice(game: Game) -> Showing:
    picked = {name: _picked(match) for name, match in _matches(game)}
    return {
        kind: [name for name in picked if kind in picked[name]] for kind in kinds_of_choice(game)
    }


def by_value(game: Game, progress: Progress) -> Showing:
    keys, names = list(rules.flat(game.rules_document)), [name for name, _ in _matches(game)]
    showing = {}
    for done, key in enumerate(keys):
        progress("trying other values", done, len(keys))
        showing[key] = [name for name in names if game.once(Trials).shows(name, key)]
    return showing


def _matches(game: Game) -> Iterator[tuple[str, Match]]:
    """Those of the examples that play."""
    for name in example_names(game):
        with suppress(ContentError):
            example = run_example(game, name)
            if example.match and not example.faults:
                yield name, example.match


def _picked(match: Match) -> set[str]:
    answers = (answer for step in match.steps for answer in step.answers)
    return {kind_of(answer.choice) for answer in answers if isinstance(answer, Pick)}
