"""What the engine can do, but the book, the narration or the cards don't tell."""

import re
from collections.abc import Iterator
from contextlib import suppress

from boutbook_engine.events import usual_rule

from ..examples.example import example_names, run_example
from ..examples.players import kinds_of_choice
from ..faults import ContentError, Fault, Faults, Location, suggest
from ..load.game import Game
from ..render.book.text import CHAPTERS
from ..render.cards.decks import CARDS_FILE, lists_cards, read_decks
from ..render.studio import Studio
from .text.rule_texts import RuleText, rule_texts

NARRATION_FILE = "narration.yaml"


def untold(game: Game) -> Faults:
    """An error for each kind of choice or event that has no rule text, or no narration."""
    has_book, faults = bool(game.folders.glob(CHAPTERS)), Faults(game.once(rule_texts).faults)
    if game.playable and has_book:
        faults += _choices_without_text(game)
        faults += _events_without_text(game)
    if game.playable and (has_book or game.has(NARRATION_FILE)):
        with faults.caught():
            faults += game.once(Studio).narrator.untold()
    return faults


def off_the_cards(game: Game) -> Iterator[Fault]:
    """A warning for each kind of choice or event that no card mentions."""
    if not (game.playable and game.has(CARDS_FILE)):
        return
    cards = [card for deck in game.once(read_decks) for card in deck]
    words = _words(" / ".join(f"{card.title} / {card.text.striptags()}" for card in cards))
    covered = {name for card in cards for name in card.covers}
    # A spreadsheet's cards are things to play with, and don't set out to sum up the rules.
    if not (covered or lists_cards(game)):
        return
    cited = covered | {card.rule for card in cards}
    cited |= {ref for card in cards for ref in re.findall(r'data-ref="([^"]*)"', card.text)}
    texts, label = game.once(rule_texts).texts, game.once(Studio).words.label

    def named(*names: str) -> bool:
        return any(name and _words(name) in words for name in names)

    def warning(what: str, name: str) -> Fault:
        advice = f"put it on one, or add `covers: [{name}]` to the card that has it in other words"
        where = game.document(CARDS_FILE).where("decks")
        return Fault(where, f"no card mentions {what}: {advice}", warning=True)

    for kind in kinds_of_choice(game):
        own = (text.name for text in texts if text.choices == (kind,) or text.has_id(kind))
        if kind not in covered and not named(kind, label(kind), *own):
            yield warning(f'the choice "{kind}"', kind)
    for kind, rules in game.once(rules_by_event).items():
        names = (text.name for text in texts for rule in rules if text.has_id(rule))
        if cited.isdisjoint([kind, *rules]) and not named(kind, *rules, *names):
            yield warning(f'the event "{kind}"', next(iter(rules), kind))

    known = [*kinds_of_choice(game), *game.once(rules_by_event), *(text.id for text in texts)]
    for card in cards:
        for name in card.covers:
            if name not in known and not any(text.has_id(name) for text in texts):
                problem = f'there is no rule, choice or event "{name}"{suggest(name, known)}'
                yield Fault(card.where, problem)


def rules_by_event(game: Game) -> dict[str, list[str]]:
    """The rules that each kind of event cites: by default, and in the examples."""
    cited: dict[str, dict[str, None]] = {}
    for event in game.engine.events:
        cited[event.kind] = {rule: None} if (rule := usual_rule(event)) else {}
    for name in example_names(game):
        with suppress(ContentError):
            record = run_example(game, name).record
            for seen in record.events if record else ():
                cited.setdefault(seen["event"], {})[str(seen["rule"])] = None
    return {kind: list(rules) for kind, rules in cited.items()}


def _choices_without_text(game: Game) -> Iterator[Fault]:
    texts, neighbour = game.once(rule_texts).texts, None
    for kind in kinds_of_choice(game):
        if text := next((each for each in texts if each.explains(kind)), None):
            neighbour = text
            continue
        problem = (
            f'the choice "{kind}" has no rule text: write `::: rule {kind} Its name` '
            f"{_beside(neighbour)}, or end the first line of the rule that covers it with "
            f'{{choices="{kind}"}}'
        )
        yield Fault(_declaration(game, kind), problem)


def _events_without_text(game: Game) -> Iterator[Fault]:
    texts, neighbour = game.once(rule_texts).texts, None
    for kind, rules in game.once(rules_by_event).items():
        for rule in rules:
            if text := next((each for each in texts if each.has_id(rule)), None):
                neighbour = text
                continue
            problem = (
                f'the event "{kind}" applies the rule "{rule}", which is not in the book: '
                f"write `::: rule {rule} Its name` {_beside(neighbour)}"
            )
            yield Fault(game.manifest_document.where("engine"), problem)


def _beside(text: RuleText | None) -> str:
    return f"in a chapter, perhaps near {text.where}" if text else "in a chapter"


def _declaration(game: Game, kind: str) -> Location:
    """The row of `rules.yaml` that makes a kind of choice, or else the line naming the engine."""
    document = game.rules_document
    rows = (path for path in document.origins if path[-1:] == (kind,))
    row = next((path for path in rows if isinstance(document.at(*path).data, dict)), None)
    return document.where(*row) if row else game.manifest_document.where("engine")


def _words(text: str) -> str:
    """Whole words, in a form that `in` can find."""
    return " {} ".format(" ".join(re.findall(r"[^\W_]+|/", text.casefold())))
