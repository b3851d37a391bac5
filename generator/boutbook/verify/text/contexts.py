"""The words round a number, which say what kind of number it is and what it belongs to."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from html import unescape
from pathlib import PurePosixPath

from ...load.document import KeyPath
from .known import strings
from .numerals import find_list_markers
from .stemmer import WORD, Stemmer, Stems
from .wording import GAP, Wording

_NUMBER = rf"[+−-]?[\d{GAP}]"
_DIE = "[DdWwTtKk]"
"""D6 is W6 in German, T6 in Swedish and K6 in Polish."""
_NOTATIONS = [
    (re.compile(rf"(?<![A-Za-z]){_DIE}$"), re.compile(""), "die"),
    (re.compile(""), re.compile(f"{_DIE}{_NUMBER}"), "dice"),
    (re.compile(""), re.compile(r"\+"), "hit need save target"),
]
"""What stands before and after a number in "D6", "2D6" and "4+", and what that makes it."""
_RANGES = [
    (re.compile(""), re.compile(rf"\s*(to|–)\s*{_NUMBER}"), "min"),
    (re.compile(rf"({_NUMBER}\s*(to|–)|\bup\s+to)\s*$"), re.compile(""), "max"),
]
"""The same for "2 to 5", which is only a hint: most ranges aren't limits."""

_MARKUP = re.compile(r"(?<=\])(\{[^}]*\}|\([^)]*\))|[][*_]")
_ENTITY = re.compile(r"&#?\w+;")
_SENTENCE_END = re.compile(r"[.!?][\s\\]|[。！？]|\n\s*\n|\n(?=\s*[|#:-])|^[#:].*\n", re.MULTILINE)
_TITLE = re.compile(r"^[ \t>]*(?:(#+) |:{3,} *(?:rule +(\S+)|\w*))(.*)", re.MULTILINE)
_UNIT = re.compile(rf"[\s+-]*(?:(?:more|extra|fewer|less)\s+)?({WORD.pattern})")
_NOUN_PHRASE = re.compile(r"(?:[\s-]*[^\W\d_]+){0,2}")
_RANGE_TO_GAP = re.compile(rf"\s*(?:to|–)\s*{GAP}")
_TABLE = re.compile(r"^(.*)\n(?=.*\|)[ \t>|:-]+(?:\n.*\|.*)+", re.MULTILINE)
"""A header row, a delimiter row and the body."""
_CLAUSE_END = re.compile("[,;()]")
_LEAD_WORDS = 3


@dataclass(frozen=True, slots=True)
class Context:
    unit: Stems
    """What it counts, as in "2 SP", or its sign, as in "4+" and "D6"."""
    following: Stems
    """The next two words, which include the unit in "6 long steps"."""
    is_die: bool
    """Whether it is the number of faces in dice notation."""
    lead: Stems
    """The last words before it, as in "costs 2"."""
    previous: str
    """The very word before it, however small."""
    clause: Stems
    sentence: Stems
    topic: Stems
    """The titles that it stands under."""
    range_end: frozenset[KeyPath] | None
    """If it starts a range that ends in an expression, the values that the expression prints."""
    rule: str | None
    """The id of the rule that it stands in, or that its card or ruling is about."""
    neighbours: frozenset[KeyPath]
    """The values that expressions print under the same title."""


class Surroundings:
    """Gives the context of any stretch of one text."""

    def __init__(self, wording: Wording, entry: Mapping[str, str], stemmer: Stemmer) -> None:
        """`entry` has the `title`, the `rule` and the like of its card, term or ruling."""
        self._wording, self._entry = wording, entry
        self._stem_text = stemmer.stem_text
        self._get_neighbours = cache(self._collect_paths)
        self._gap_offsets = list(wording.gaps)

    @cached_property
    def _words(self) -> str:
        words = _ENTITY.sub(
            lambda found: unescape(found[0]).ljust(len(found[0])), self._wording.words
        )
        return _MARKUP.sub(lambda found: " " * len(found[0]), words)

    @cached_property
    def _stops(self) -> list[int]:
        ends = (found.end() for found in _SENTENCE_END.finditer(self._words))
        return [0, *sorted({*ends, *find_list_markers(self._wording.words)}), len(self._words) + 1]

    @cached_property
    def _topics(self) -> list[tuple[int, Stems, str | None]]:
        """Where each title takes effect, with its words and its rule."""
        outer, rule = self._stem_text(*self._entry.values()), self._entry.get("rule")
        topics, heading = [(0, outer, rule)], outer
        for title in _TITLE.finditer(self._words):
            words = self._stem_text(title[2] or "", *self._said(*title.span(3)))
            if title[1]:
                heading = outer | words
            topics.append((title.start(), heading | words, title[2] or rule))
        return topics

    def of(self, start: int, end: int) -> Context:
        at = bisect_right(self._stops, start)
        first, last = self._stops[at - 1], self._stops[at]
        before, after = self._words[first:start], self._words[end:last]
        signs, ends = (
            [said for pre, post, said in table if post.match(after) and pre.search(before)]
            for table in (_NOTATIONS, _RANGES)
        )
        unit = _UNIT.match(after)
        # A die after a number is one to count. In a key, it is more often a number of faces.
        noun_phrase = _NOUN_PHRASE.match(after)
        counted = re.sub("^die$", "dice", unit[1]) if unit else ""
        before, after = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
        lead = re.split(_NUMBER, before)[-1].casefold().split()[-_LEAD_WORDS:]

        at = bisect_right(self._topics, start, key=lambda topic: topic[0])
        opens, topic, rule = self._topics[at - 1]
        closes = self._topics[at][0] if at < len(self._topics) else len(self._words)
        return Context(
            unit=self._stem_text(*signs, counted, self._column(start)),
            following=self._stem_text(noun_phrase[0] if noun_phrase else ""),
            is_die="die" in signs,
            lead=self._stem_text(*lead),
            previous=lead[-1] if lead else "",
            clause=self._stem_text(before, after),
            sentence=self._stem_text(*ends, *self._said(first, last)),
            topic=topic,
            range_end=self._find_range_end(end),
            rule=rule,
            neighbours=self._get_neighbours(opens, closes),
        )

    def _collect_paths(self, start: int, end: int) -> frozenset[KeyPath]:
        gaps = (self._wording.gaps[offset] for offset in self._gaps(start, end))
        return frozenset(known.path for maybe in gaps for known in maybe if known.path)

    def _find_range_end(self, offset: int) -> frozenset[KeyPath] | None:
        match = _RANGE_TO_GAP.match(self._words, offset)
        return match and frozenset(known.path for known in self._wording.gaps[match.end() - 1])

    def _gaps(self, start: int, end: int) -> Iterable[int]:
        offsets = self._gap_offsets
        return offsets[bisect_left(offsets, start) : bisect_left(offsets, end)]

    def _said(self, start: int, end: int) -> Iterator[str]:
        """Typed words, and those that expressions are sure to print, such as labels."""
        yield self._words[start:end]
        for offset in self._gaps(start, end):
            if len(maybe := self._wording.gaps[offset]) == 1:
                yield from strings(maybe)

    def _column(self, offset: int) -> str:
        """The heading of a table's column."""
        line = self._words.rfind("\n", 0, offset) + 1
        index = bisect_right(self._tables, offset, key=lambda table: table.end(1)) - 1
        if index < 0 or offset >= self._tables[index].end():
            return ""
        heads = self._tables[index][1].strip(" \t>").removeprefix("|").split("|")
        column = self._words[line:offset].strip(" \t>").removeprefix("|").count("|")
        return heads[column] if column < len(heads) else ""

    @cached_property
    def _tables(self) -> list[re.Match[str]]:
        return list(_TABLE.finditer(self._words))


def surroundings(
    wordings: Iterable[Wording], stemmer: Stemmer
) -> Iterator[tuple[Wording, Surroundings]]:
    """Each text's surroundings. A card lends its title to its text, and a term to its meaning."""
    wordings, entries = list(wordings), dict[tuple[str, KeyPath], dict[str, str]]()
    for wording in wordings:
        part, path = wording.text.part, wording.text.path
        if path and path[-1] in ("title", "kicker", "rule"):
            labels = (each for maybe in wording.gaps.values() for each in strings(maybe[:1]))
            said = " ".join((wording.words, *labels)) if path[-1] != "rule" else wording.words
            entries.setdefault((part, path[:-1]), {})[str(path[-1])] = said
    for wording in wordings:
        part, path = wording.text.part, wording.text.path
        if part == "cards.yaml":
            entry = entries.get((part, path[:-2] if path[-2:-1] == ("stats",) else path[:-1]), {})
        elif part == "rulings.yaml":
            entry = {"rule": str(path[0])}
        elif part == "glossary.yaml":
            entry = {"title": str(path[0])}
        elif part == "rules.yaml":
            entry = {"title": " ".join(map(str, path[:-1]))}
        else:
            entry = {"title": PurePosixPath(part).stem} if part.lower().endswith(".svg") else {}
        yield wording, Surroundings(wording, entry, stemmer)
