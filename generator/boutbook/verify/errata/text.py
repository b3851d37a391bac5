"""How the words of two editions differ: rules, other text, rulings, glossary and cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup

from ...render.book.chapter import Chapter, slug
from ...render.book.outline import Place
from ...render.cards.decks import CARDS_FILE, Card
from ..redline import Redline
from ..values import How
from .amendments import (
    Amendment,
    Passage,
    changed_lines,
    compare_passages,
    find_amendments,
    pair_passages,
)
from .lines import Line, lines_of
from .reading import GLOSSARY_FILE, RULINGS_FILE, Reading


@dataclass(frozen=True, slots=True)
class Renumbered:
    id: str
    title: str
    old: str
    new: str


class Texts:
    """Two readings side by side. A file that either one lacks the words of is left out of both."""

    def __init__(self, old: Reading, new: Reading) -> None:
        self._readings = old, new
        self._unread = old.unread | new.unread
        # Both cite by the new numbers, or one new rule would change all that cite a later one.
        self._places = old.places | new.places
        (old_rules, self._old_text), (new_rules, self._new_text) = map(self._book, (old, new))
        self._rules = pair_passages(old_rules, new_rules)

    def rules(self) -> list[Amendment]:
        return sorted(find_amendments(self._rules), key=lambda each: _in_order(each.number))

    def renumbered(self) -> list[Renumbered]:
        return [
            Renumbered(now.id, now.title, was.number, now.number)
            for was, now in self._rules
            if was and now and was.number != now.number
        ]

    def outside_rules(self) -> Iterator[Amendment]:
        """The book is compared as one text, so that chapters may be renamed, split or joined."""
        changes = _without_moves(list(changed_lines(self._old_text, self._new_text)))
        for (chapter, *heading), run in groupby(changes, lambda change: change[0].under):
            lines, marks = zip(*run, strict=True)
            title, within = (heading[0], chapter) if heading else (chapter, "")
            name, where = slug(f"{within} {title}"), lines[0].where
            assert where
            yield Amendment(name, title, How.CHANGED, where, marks, within=within)

    def rulings(self) -> Iterator[Amendment]:
        def passages(reading: Reading) -> Iterator[Passage]:
            for rule, (where, markup) in reading.rulings.items():
                place = self._places.get(rule, Place(rule, rule, where))
                yield Passage(rule, place.title, where, self._lines(markup), place.number or "")

        return self._compared(RULINGS_FILE, *map(passages, self._readings))

    def glossary(self) -> Iterator[Amendment]:
        def passages(reading: Reading) -> Iterator[Passage]:
            for term, (where, markup) in sorted(reading.glossary.items()):
                yield Passage(term, term, where, self._lines(markup))

        return self._compared(GLOSSARY_FILE, *map(passages, self._readings))

    def cards(self) -> Iterator[Amendment]:
        def passages(reading: Reading) -> Iterator[Passage]:
            cards = Counter(self._card(reading, card) for card in reading.cards)
            for card, copies in cards.items():
                count = [Line.of(f"× {copies}")] if copies > 1 else []
                yield replace(card, lines=(*card.lines, *count))

        return self._compared(CARDS_FILE, *map(passages, self._readings))

    def cards_with_old_numbers(self) -> list[str]:
        """The old cards that cite a rule which has been renumbered."""
        old, moved = self._readings[0], {each.id for each in self.renumbered()}

        def cites(card: Card) -> bool:
            as_printed = tuple(lines_of(card.text, old.places))
            return card.rule in moved or as_printed != self._lines(card.text)

        return list(dict.fromkeys(card.title for card in old.cards if cites(card)))

    def _book(self, reading: Reading) -> tuple[list[Passage], list[Line]]:
        """Its numbered rules, and every other line."""
        rules, text = [], []
        for chapter in (c for name, c in reading.chapters.items() if name not in self._unread):
            lines = self._chapter(chapter)
            text += [line for line in lines if line.rule is None]
            for rule in chapter.rules:
                own = tuple(line for line in lines if line.rule == rule.id)
                number, within = rule.number or "", chapter.place.title
                rules.append(Passage(rule.id, rule.title, rule.where, own, number, within))
        return rules, text

    def _chapter(self, chapter: Chapter) -> list[Line]:
        """A heading in one column doesn't head what then goes across both."""
        title, where = chapter.place.title, chapter.place.where
        lines = [Line.of(title), *self._lines(chapter.intro)]
        for _, band in groupby(chapter.blocks, lambda block: block.wide):
            lines += self._lines(Markup().join(block.markup for block in band))
        return [replace(x, under=(title, *x.under), where=x.where or where) for x in lines]

    def _card(self, reading: Reading, card: Card) -> Passage:
        stats = (Markup("<p>{}: {}</p>").format(*stat) for stat in card.stats)
        lines = self._lines(Markup().join([*stats, card.text])) + self._lines(card.flavour)
        name = slug(f"{card.kicker} {card.title}")
        back = (card.back.title, card.back.art) if card.back else ()
        design = card.template, card.text_size, card.colour, card.art, card.portrait, card.picture
        appearance = reading.fingerprinter.digest_text(repr((design, back)))
        return Passage(name, card.title, card.where, lines, "", card.kicker, appearance)

    def _lines(self, markup: Markup) -> tuple[Line, ...]:
        return tuple(lines_of(markup, self._places))

    def _compared(
        self, file: str, old: Iterable[Passage], new: Iterable[Passage]
    ) -> Iterator[Amendment]:
        return iter(()) if file in self._unread else compare_passages(list(old), list(new))


def _without_moves(changes: Sequence[tuple[Line, Redline]]) -> Iterator[tuple[Line, Redline]]:
    """A line that has gone from one place and come to another says what it always did."""
    whole = [marks for _, marks in changes if not (marks.old and marks.new)]
    moved = Counter(whole) & Counter(Redline(marks.new, marks.old) for marks in whole)
    for line, marks in changes:
        moved[marks] -= 1
        if moved[marks] < 0:
            yield line, marks


def _in_order(number: str) -> list[int]:
    return [int(part) for part in number.split(".")]
