"""The rulings, the glossary and the index, made from what the chapters mark."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from ...faults import Faults, Location, suggest
from ...load.document import Document
from ...load.language import Language
from ...load.text import Source
from ...load.validation import Model, Text, validate
from ..templating.grammar import Grammar
from ..templating.prose import Prose
from .chapter import Chapter, slug
from .outline import Place


class RulingSpec(Model):
    ruling: Text
    """What this edition decides about the rule."""
    why: Text
    """The reason for it."""


@dataclass(frozen=True, slots=True)
class Ruling:
    rule: Place
    ruling: Markup
    why: Markup
    where: Location


@dataclass(frozen=True, slots=True)
class Definition:
    term: str
    place: Place
    meaning: Markup
    where: Location


@dataclass(frozen=True, slots=True)
class PageRun:
    first: int
    last: int
    anchor: str
    defining: bool


def read_rulings(prose: Prose, document: Document, chapters: Sequence[Chapter]) -> list[Ruling]:
    """`rulings.yaml`, in the order of the book's rules."""
    rules = {rule.id: rule for chapter in chapters for rule in chapter.rules}
    faults = Faults()
    for name in validate(dict[str, RulingSpec], document):
        if name not in rules:
            faults.add(document.where(name), f'the book has no rule "{name}"{suggest(name, rules)}')
    faults.raise_any()
    return [
        Ruling(
            rule,
            prose.inline(document.source(name, "ruling")),
            prose.inline(document.source(name, "why")),
            document.where(name),
        )
        for name, rule in rules.items()
        if name in document.data
    ]


def glossary_terms(prose: Prose, document: Document) -> dict[str, Source]:
    """Each term's definition. A term may be worked out, so that a variant can rename it."""
    return {
        prose.plain(Source(key, document.where(key))) if "{{" in key else key: document.source(key)
        for key in validate(dict[str, Text], document)
    }


def read_glossary(
    prose: Prose, document: Document, chapters: Sequence[Chapter], language: Language
) -> list[Definition]:
    """`glossary.yaml`, in alphabetical order. It must match the terms that the text marks."""
    written = glossary_terms(prose, document)
    terms = {f"term-{slug(term)}": term for term in written}
    marked = {place.id: place for chapter in chapters for place in chapter.terms}
    faults = Faults()
    for key, term in terms.items():
        if key not in marked:
            faults.add(written[term].where, f"no chapter defines it: write [{term}]{{.term}} there")
    for key, place in marked.items():
        if terms and key not in terms:
            hint = suggest(place.title, terms.values())
            faults.add(place.where, f'glossary.yaml has no "{place.title}"{hint}')
    faults.raise_any()
    return [
        Definition(term, marked[key], prose.inline(written[term]), written[term].where)
        for key, term in sorted(terms.items(), key=lambda item: language.order(item[1]))
    ]


def marked_terms(chapters: Sequence[Chapter], language: Language) -> list[Definition]:
    """The terms of a book that has no glossary, in alphabetical order."""
    places = [place for each in chapters for place in each.terms]
    places.sort(key=lambda place: language.order(place.title))
    return [Definition(place.title, place, Markup(), place.where) for place in places]


def index(
    glossary: Sequence[Definition],
    chapters: Sequence[Chapter],
    pages: Mapping[str, int],
    grammar: Grammar,
) -> dict[str, list[PageRun]]:
    """For each term, the page that defines it and the pages of the rules that use it."""
    texts = {
        rule: _searchable(text, grammar)
        for chapter in chapters
        for rule, text in chapter.rule_texts.items()
    }
    entries = {}
    for definition in glossary:
        mention = _mention(definition, grammar)
        uses = {pages[rule]: rule for rule, text in reversed(texts.items()) if mention.search(text)}
        home = pages[definition.place.id]
        runs = [PageRun(home, home, definition.place.id, defining=True)]
        others = enumerate(sorted(uses.keys() - {home}))
        for _, consecutive in groupby(others, lambda item: item[1] - item[0]):
            run = [page for _, page in consecutive]
            runs.append(PageRun(run[0], run[-1], uses[run[0]], defining=False))
        entries[definition.term] = sorted(runs, key=lambda run: run.first)
    return entries


def _mention(definition: Definition, grammar: Grammar) -> re.Pattern[str]:
    """The term or one of its forms, with any of the language's endings."""
    forms, endings = (
        "|".join(re.escape(_searchable(each, grammar)) for each in choices)
        for choices in ((definition.term, *definition.place.forms), grammar.endings)
    )
    return re.compile(rf"\b(?:{forms})(?:{endings})?\b", _case_of(definition.place))


def _searchable(text: str, grammar: Grammar) -> str:
    """Accents come and go with endings, as in Züge and acciones. A soft hyphen is no letter."""
    return grammar.language.unaccented(text.replace("\u00ad", ""))


def _case_of(term: Place) -> re.RegexFlag:
    """A term with a capital, such as Face, is not the everyday word."""
    return re.NOFLAG if term.title[:1].isupper() else re.IGNORECASE
