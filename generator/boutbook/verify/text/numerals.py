"""Finding the numbers that an author typed, in digits or in words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...load.game import Game
from ...load.vocabulary import Vocabulary
from ...render.templating.grammar import Grammar
from .stemmer import IDEOGRAPHS
from .wording import GAP

_NOT_VALUES = rf"""
    \[[^][]*\]\{{[^}}]*\.meant\b[^}}]*\}}             # marked as meant
  | \]\([^)]*\) | \]\{{[^}}]*\}} | &\#?\w+;           # a link's target, attributes, an entity
  | ^[ \t>]*:{{3,}}[ ]*rule[ ]+\S+                     # a rule's id
  | \{{(?:\#|choices=)[^}}]*\}} | https?://\S+
  | (?<![\w{GAP}])\d+(?:[.,:]\d+){{2,}}
"""
_LIST_MARKER = re.compile(r"[ \t>]*(\d+)[.)]\s")
_PARAGRAPH_LINE = re.compile(r"[^#:\s].*[^.:!?\s]\s*$")
"""A line that the next one may continue: no heading, block delimiter or finished sentence."""
_JOINS = ("and", "or", "to")
_ENGLISH_IDIOMS = r"""
  | \b(?:no|any|each|every|which|the|this|that|only|last|first)\s+one\b(?!\s+more)
  | \b(?:one|two)\s+(?:of|another|by|at|or)\b
"""
_ENGLISH_SYNONYMS = {"a hundred": 100, "a dozen": 12, "half a dozen": 6}
_ENGLISH_INFLECTIONS = {"twice": 2, "thrice": 3} | {
    word: value
    for value, word in enumerate(
        ("third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"), 3
    )
}
"""Ordinals start at the third, because "first" and "second" seldom state a quantity."""
_FLOAT_SYNTAX = str.maketrans({"−": "-", "¼": ".25", "½": ".5", "¾": ".75"})
_WORD_CHARACTER = rf"(?:[^\W{IDEOGRAPHS}]|{GAP})"


@dataclass(frozen=True, slots=True)
class Numeral:
    typed: str
    value: float
    start: int
    is_inflected: bool = False
    """Whether it is an ordinal or a multiplier, which no filter prints: "6th" or "twice"."""

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def in_words(self) -> bool:
        return self.typed[0].isalpha()

    @property
    def is_everyday(self) -> bool:
        """Whether it is "one" or 0, which are seldom values."""
        return self.value == 0 or (self.in_words and self.value == 1)

    @property
    def filters(self) -> str:
        """What makes a value print as this was typed."""
        if self.in_words:
            return "|spelt|capitalize" if self.typed[0].isupper() else "|spelt"
        if self.typed[0] in "+−-":
            return "|signed"
        return "|number" if "½" in self.typed else ""


class Numerals:
    """Finds numbers as a game's language writes them. Get it with `game.once(Numerals)`."""

    def __init__(self, game: Game) -> None:
        grammar, words = game.once(Grammar), game.once(Vocabulary)
        english, self._mark = grammar.language.is_english, grammar.language.decimal_mark
        self._spelt = {word.lower(): value for value, word in grammar.number_words.items()}
        self._spelt |= _ENGLISH_SYNONYMS | _ENGLISH_INFLECTIONS if english else {}
        self.die_letter = grammar.die_letter
        die, mark = _any_of({self.die_letter, "D"}), re.escape(self._mark)
        separator = grammar.language.group_mark
        group = r"[^\S\n]" if separator.isspace() else re.escape(separator)
        self._notation = re.compile(rf"\d*{die}\d+(?:[+-]\d+)?|\d+\+", re.IGNORECASE)
        after_die = "|".join(
            rf"(?<=\b{letter})|(?<=[\d{GAP}]{letter})"
            for letter in map(re.escape, (self.die_letter, "D"))
        )
        cited = _any_of(words.text("grammar.cited").split())
        joins = _any_of([",", "–", *(words.text(f"grammar.{k}", next="") for k in _JOINS)])
        self._pattern = re.compile(
            rf"""{_NOT_VALUES} {_ENGLISH_IDIOMS if english else ""}
          | \b{cited}{_any_of(grammar.endings)}?\s+[\d.]+(?:\s*{joins}\s*[\d.]+)*
          | (?P<digits>
                (?: (?<!{_WORD_CHARACTER})[+−-] | (?<!{_WORD_CHARACTER})(?<!\.)
                  | {after_die} | (?<=\bx) )
                (?: (?P<grouped>[1-9]\d{{0,2}}{group}\d{{3}}(?!\d))
                  | \d{{1,9}}+(?:[.{mark}]\d++|[¼½¾])? | [¼½¾] ) (?!\d)
            ) (?P<suffix>(?:st|nd|rd|th)\b)?
          | (?<![\w-])(?P<word>{_any_of(self._spelt)})\b
            """,
            re.VERBOSE | re.IGNORECASE | re.MULTILINE,
        )

    def __call__(self, words: str) -> Iterator[Numeral]:
        """The numbers in some Markdown, but for those that are marked, or only number things."""
        list_markers = find_list_markers(words)
        for found in self._pattern.finditer(words):
            if found.start() in list_markers:
                continue
            if digits := found["digits"]:
                plain = re.sub(r"[^\d+−-]", "", digits) if found["grouped"] else digits
                value = float(plain.replace(self._mark, ".").translate(_FLOAT_SYNTAX))
                yield Numeral(digits, value, found.start(), is_inflected=bool(found["suffix"]))
            elif (word := " ".join((found["word"] or "").lower().split())) in self._spelt:
                is_inflected = word in _ENGLISH_INFLECTIONS
                yield Numeral(found["word"], self._spelt[word], found.start(), is_inflected)

    def is_notation(self, text: str) -> bool:
        """Return whether all of `text` is a dice roll or a target number: "2D6" or "4+"."""
        return bool(self._notation.fullmatch(text))


def find_list_markers(words: str) -> set[int]:
    """Return the offset of each list item's number. A wrapped sentence may also end in "6."."""
    offsets, offset, can_start_item, is_in_list = set(), 0, True, False
    for line in words.split("\n"):
        match = _LIST_MARKER.match(line)
        if match and (can_start_item or is_in_list or match[1] == "1"):
            offsets.add(offset + match.start(1))
            is_in_list = True
        can_start_item = not _PARAGRAPH_LINE.match(line)
        is_in_list = is_in_list and bool(line.strip())
        offset += len(line) + 1
    return offsets


def _any_of(phrases: Iterable[str]) -> str:
    """A pattern that prefers the longest, so that "twenty-one" is not taken for "twenty"."""
    longest_first = sorted(phrases, key=len, reverse=True)
    patterns = (r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
    return f"(?:{'|'.join(patterns) or '(?!)'})"
