"""Whatever happens can be told, and looked up in the book."""

from collections.abc import Iterator

from boutbook_engine.events import usual_rule

from ...faults import ContentError
from ...render.book.text import CHAPTERS, Book
from ...render.terminal.commentary import narrate
from ...verify.gaps import NARRATION_FILE
from .sample import Sample


def events_are_declared(sample: Sample) -> Iterator[str]:
    noted = {type(event) for step in sample.steps for event in step.events}
    for name in sorted(each.__name__ for each in noted.difference(sample.game.engine.events)):
        yield (
            f"A step notes {name}, which is not among the engine's `events`: add it there, so "
            "that `verify` can ask for its narration."
        )


def events_cite_numbered_rules(sample: Sample) -> Iterator[str]:
    game = sample.game
    if not game.folders.glob(CHAPTERS):
        return
    cited = {event.rule: event.kind for step in sample.steps for event in step.events}
    for declared in game.engine.events:
        if rule := usual_rule(declared):
            cited.setdefault(rule, declared.kind)
    numbered = {name for name, place in game.once(Book).outline.places.items() if place.number}
    for rule in sorted(cited.keys() - numbered):
        yield (
            f'The event "{cited[rule]}" cites the rule "{rule}", which is not in the book: '
            f"write `::: rule {rule} Its name` in a chapter."
        )


def events_are_told(sample: Sample) -> Iterator[str]:
    """Narration is slow, so a match is told only if it has something new."""
    if not sample.game.has(NARRATION_FILE):
        return
    seen: set[tuple[object, ...]] = set()
    for _, match in sorted(sample.heard, key=lambda pair: len(pair[1].steps)):
        cited = {(event["event"], event["rule"], event.get("by")) for event in match.events}
        if cited <= seen:
            continue
        seen |= cited
        try:
            passages = narrate(match)
        except ContentError as error:
            yield from ("A match can't be told:", str(error))
            return
        if not any(sentences for _, sentences in passages):
            yield f"A whole match is told in no words: give its events a `say` in {NARRATION_FILE}."
            return
