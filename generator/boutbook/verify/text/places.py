"""The ids that a book's source gives to its rules, headings and terms, and the links to them."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from urllib.parse import unquote

from ...load.game import Game
from ...render.book.chapter import slug
from ...render.templating.markdown.headings import HEADING_ID
from .givens import Thing
from .known import strings
from .texts import BOOK, Form
from .trace import Naming
from .wording import GAP, Wording, wordings

RULE = re.compile(r"^[ \t>]*:{3,}[ \t]*rule[ \t]+(?P<id>\S+)(?P<title>.*)", re.MULTILINE)

_TITLED = [
    (prefix, re.compile(pattern, re.MULTILINE))
    for prefix, pattern in (
        ("chapter-", r"^[ \t]*#[ \t]+(.+)"),
        ("chapter-", r"^(.+)\n[ \t]*=+[ \t]*$"),
        ("about-", r"^[ \t>]*##[ \t]+(.+)"),
        ("about-", r"^(.+)\n[ \t]*-+[ \t]*$"),
        ("term-", r"\[([^][]+)\]\{(?![^}]*term=)[^}]*\.term\b"),
        ("term-", r"\]\{[^}]*\bterm=(\"[^\"]*\"|[^\s}]+)"),
    )
]
_SUBHEADING = re.compile(r"^[ \t>]*#{3,6}[ \t]+(.+)", re.MULTILINE)
_ATTRIBUTES = re.compile(r"(?<=\])(\{[^}]*\}|\([^)]*\))")
_LINK = re.compile(r"\]\(\s*#([^\s)]*)")
_APPENDICES = {"rulings": "rulings.yaml", "glossary": "glossary.yaml", "index": "glossary.yaml"}
ANY = "ǁ"
"""Stands for words that can't be told. It is a letter, so that it survives in a slug."""
_MOST_READINGS = 1000


class Places:
    """Every id of the book. One that an expression makes is matched as loosely as it must be."""

    def __init__(self, game: Game) -> None:
        ids = [f"appendix-{name}" for name, file in _APPENDICES.items() if game.has(file)]
        for wording in game.once(wordings):
            if wording.text.part == BOOK and not wording.text.path:
                ids += _ids(wording)
        self.ids = ["appendix-credits", *(each for each in ids if ANY not in each)]
        self._loose = [_pattern(each) for each in ids if ANY in each]

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)

    def __len__(self) -> int:
        return len(self.ids)

    def __contains__(self, target: object) -> bool:
        return target in self.ids or any(each.fullmatch(str(target)) for each in self._loose)


def links(game: Game) -> Iterator[Naming]:
    """Each `[](#id)`, each card's `rule`, and the rule of each ruling."""
    for wording in game.once(wordings):
        text, spans = wording.text, []
        if text.form is Form.PROSE:
            spans = [link.span(1) for link in _LINK.finditer(wording.words)]
        elif text.path[-1:] == ("rule",) and wording.words:
            spans = [(0, len(wording.words))]
        for start, end in spans:
            names = tuple(unquote(each.strip()) for each in readings(wording, start, end))
            yield Naming(Thing.PLACE, names, wording.where(start), ANY in "".join(names))
    if any(each.text.part == "rulings.yaml" for each in game.once(wordings)):
        rulings = game.document("rulings.yaml")
        for rule in rulings.data:
            yield Naming(Thing.PLACE, (rule,), rulings.where(rule), optional=False)


def _ids(wording: Wording) -> Iterator[str]:
    for rule in RULE.finditer(wording.words):
        yield from readings(wording, *rule.span("id"))
    for prefix, pattern in _TITLED:
        for found in pattern.finditer(wording.words):
            if explicit := HEADING_ID.search(wording.words, *found.span(1)):
                yield from readings(wording, *explicit.span("id"))
                continue
            for title in readings(wording, *found.span(1)):
                yield prefix + slug(_ATTRIBUTES.sub("", title))
    for found in _SUBHEADING.finditer(wording.words):
        if explicit := HEADING_ID.search(wording.words, *found.span(1)):
            yield from readings(wording, *explicit.span("id"))


def readings(wording: Wording, start: int, end: int) -> list[str]:
    """Each way in which a stretch of words may come out."""
    choices = []
    for offset, character in enumerate(wording.words[start:end], start):
        maybe = wording.gaps.get(offset)
        sure = maybe and len(strings(maybe)) == len(maybe)
        choices.append(dict.fromkeys(strings(maybe) if maybe and sure else character))
    if prod(map(len, choices)) > _MOST_READINGS:
        return [wording.words[start:end].replace(GAP, ANY)]
    return ["".join(reading).replace(GAP, ANY) for reading in product(*choices)]


def _pattern(loose: str) -> re.Pattern[str]:
    return re.compile(".*".join(re.escape(part) for part in re.split(f"-?{ANY}-?", loose)))
