"""How often each numbered rule comes up."""

from collections.abc import Iterator

from ..examples.players import kinds_of_choice
from ..load.game import Game
from ..verify.gaps import rules_by_event
from ..verify.text.rule_texts import RuleText, rule_texts
from .report import Rule, Rules
from .watching import Seen


def rules_seen(game: Game, sensible: Seen, random: Seen) -> Rules:
    """A game with no numbered rules has one for each that its events and choices name."""
    citable = {*_declared(game), *(key for s in (sensible, random) for t in s.traces for key in t)}
    where = game.manifest_document.where()
    texts = game.once(rule_texts).texts
    texts = texts or [RuleText(key, key, where, ()) for key in sorted(citable)]
    played, unwatched = [], []
    for text in texts:
        if keys := set(filter(text.explains, citable)):
            counts = (
                sum(times for trace, times in seen.traces.items() if keys & trace)
                for seen in (sensible, random)
            )
            played.append(Rule(text.id, text.name or text.id, *counts))
        else:
            unwatched.append(text.name or text.id)
    return Rules(sensible.matches, random.matches, played, unwatched)


def _declared(game: Game) -> Iterator[str]:
    """What play is known to be able to cite, whether or not it did."""
    yield from kinds_of_choice(game)
    for rules in game.once(rules_by_event).values():
        yield from rules
