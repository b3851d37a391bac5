"""Names and other text, from patterns and lists of words."""

from collections.abc import Iterator
from itertools import count

from boutbook_engine import Stream

from .form import Answers, Form, Slot
from .tables import GAP, Phrases, Tables, neutral_phrases

_TRIES = 40


class Wordsmith:
    """Never offers a name twice. A fighter's other text reuses the words of its name."""

    def __init__(self, form: Form, tables: Tables, stream: Stream) -> None:
        self._form, self._tables, self._stream = form, tables, stream
        self._names: dict[str, dict[str, str]] = {}
        """Each name so far, folded, and the word that it took from each list."""

    def named(self, answers: Answers) -> bool:
        """Whether the fighter's name is one of ours."""
        return answers.get(self._form.name, "").casefold() in self._names

    def offers(self, slot: Slot, answers: Answers) -> Iterator[str]:
        """Text that fits the field. An optional one with no patterns gets none."""
        if slot is self._form.name:
            yield from self._new_names(answers)
            return
        echoes = self._names.get(answers.get(self._form.name, "").casefold(), {})
        if phrases := self._tables.text.get(slot):
            if slot.key == "short_name":
                texts = (_written(pattern, echoes) for pattern in phrases.patterns)
            else:
                texts = (self._draw(phrases, answers, dict(echoes)) for _ in range(_TRIES))
            yield from (text for text in texts if _fits(slot, text))
        if not slot.field.optional:
            yield from self.stopgaps(slot)

    def stopgaps(self, slot: Slot) -> Iterator[str]:
        """Text for a field that must have some, when the game's own words won't do."""
        texts = (self._draw(neutral_phrases("other"), {}, {}) for _ in range(_TRIES))
        yield from (text for text in texts if _fits(slot, text))
        yield slot.label[: slot.field.max]

    def _new_names(self, answers: Answers) -> Iterator[str]:
        slot = self._form.name
        phrases = self._tables.text.get(slot) or neutral_phrases("name")
        for attempt in range(2 * _TRIES):
            words: dict[str, str] = {}
            text = self._draw(phrases, answers, words)
            if attempt >= _TRIES:
                # The lists have all but run out.
                stem = text or self._form.schema.record.label.title()
                names = (numbered(slot, stem, number) for number in count(2))
                text = next(name for name in names if name.casefold() not in self._names)
            if _fits(slot, text) and text.casefold() not in self._names:
                self._names[text.casefold()] = words
                yield text

    def _draw(self, phrases: Phrases, answers: Answers, words: dict[str, str]) -> str:
        """Fill in one pattern, and add what was drawn to `words`."""
        pattern = self._stream.pick(phrases.patterns or [""])
        for gap in GAP.finditer(pattern):
            name = gap["list"]
            # The list for a choice field is the one named after what was chosen.
            chosen = answers.get(slot) if (slot := self._form.at.get((*name.split("."),))) else None
            stock = phrases.words.get(f"{name}.{chosen}") or phrases.words.get(name)
            if stock and name not in words:
                words[name] = self._stream.pick(stock)
        return _written(pattern, words)


def numbered(slot: Slot, name: str, number: int) -> str:
    """The name and then the number, with the name cut short if both won't fit."""
    room = None if slot.field.max is None else max(0, slot.field.max - len(f" {number}"))
    return f"{name[:room].rstrip()} {number}".strip()


def _written(pattern: str, words: dict[str, str]) -> str:
    """The pattern with its words in, or nothing if one is lacking."""
    try:
        text = GAP.sub(lambda g: words[g["list"]].split("|")[int(g["form"] or 1) - 1], pattern)
    except LookupError:
        return ""
    return " ".join(text.split())


def _fits(slot: Slot, text: str) -> bool:
    return bool(text) and (slot.field.max is None or len(text) <= slot.field.max)
