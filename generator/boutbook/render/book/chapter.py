"""One file of `book/`: its front matter, numbered rules, headings and terms."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from pathlib import Path

from markdown_it.token import Token
from markupsafe import Markup

from ...faults import ContentError, Fault, Faults, Location
from ...load.document import Document
from ...load.text import Source, read_text
from ...load.validation import Model, Text, validate
from ...load.yaml_reader import parse_documents
from ..pagination.columns import Block
from ..pagination.fitting import Tailpiece
from ..templating.environment import Environment
from ..templating.markdown import BLOCK_OPEN, inside
from ..templating.prose import Draft
from ..templating.repeats import art_of
from .outline import Place

RULE_CHOICES = re.compile(r'\{choices="([^"]*)"\}\s*$')
"""Ends a rule's first line, and names the kinds of choice that it is the text for."""


class _Tailpiece(Model):
    quote: Text
    by: Text = ""
    art: str | None = None


class FrontMatter(Model):
    intro: Text | None = None
    art: str | None = None
    tailpiece: _Tailpiece | None = None
    back_cover: bool = False


@dataclass(slots=True)
class Chapter:
    place: Place
    number: int | None
    """None for the back cover."""
    intro: Markup
    art: str | None
    tailpiece: Tailpiece | None
    blocks: list[Block] = field(default_factory=list)
    headings: list[Place] = field(default_factory=list)
    anchors: list[Place] = field(default_factory=list)
    """Headings that have an explicit id but no line in the table of contents."""
    rules: list[Place] = field(default_factory=list)
    terms: list[Place] = field(default_factory=list)
    rule_texts: dict[str, str] = field(default_factory=dict)
    """Each rule's plain words, for the index."""

    @property
    def link_targets(self) -> list[Place]:
        return [self.place, *self.headings, *self.anchors, *self.rules, *self.terms]


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub(r"['’]", "", text.casefold())))


def read_chapter(
    environment: Environment, path: Path, number: int, rulings: Mapping[str, object]
) -> Chapter:
    front, body = split_chapter(path)
    matter = validate(FrontMatter, front)
    draft = environment.prose.draft(body)
    if not draft.tokens or draft.tokens[0].tag != "h1":
        raise ContentError(Fault(body.where, "a chapter starts with its title: `# Moves`"))
    title = draft.words_of(draft.tokens[1])
    chapter_id = _get_explicit_id(draft, draft.tokens[0]) or f"chapter-{slug(title)}"
    chapter = Chapter(
        place=Place(chapter_id, title, draft.where(draft.tokens[0])),
        number=None if matter.back_cover else number,
        intro=environment.prose.inline(front.source("intro")) if matter.intro else Markup(),
        art=art_of(environment, front, {}),
        tailpiece=_tailpiece(environment, matter.tailpiece, front) if matter.tailpiece else None,
    )
    tokens = draft.tokens[3:]
    _Annotator(environment, chapter, draft, rulings).annotate(tokens)
    chapter.blocks = list(_blocks(draft, tokens))
    return chapter


def _get_explicit_id(draft: Draft, heading: Token) -> str:
    """Return the `{#id}` of a heading's opening token, or an empty string."""
    return draft.words(heading.meta.get("id", ""))


def _tailpiece(environment: Environment, spec: _Tailpiece, front: Document) -> Tailpiece:
    entry = front.at("tailpiece")
    quote = environment.prose.inline(entry.source("quote"))
    by = environment.prose.plain(entry.source("by")) if spec.by else ""
    return Tailpiece(quote, by, art_of(environment, entry, {}), entry.where())


def split_chapter(path: Path) -> tuple[Document, Source]:
    """Its front matter and its text."""
    text = unicodedata.normalize("NFC", read_text(path))
    fenced = re.match(r"---[ \t]*\n(.*?)^---[ \t]*\n", text, re.DOTALL | re.MULTILINE)
    nothing = Document.of({}, Location.of(path, 1))
    if not fenced:
        return nothing, Source(text, Location.of(path, 1))
    documents = parse_documents(Source(fenced[1], Location.of(path, 2)))
    body = Source(text[fenced.end() :], Location.of(path, fenced[0].count("\n") + 1))
    return documents[0] if documents else nothing, body


def _blocks(draft: Draft, tokens: list[Token], *, wide: bool = False) -> Iterator[Block]:
    """The outermost blocks, with each heading joined to the block that follows it."""
    headings = Markup()
    for run in _outermost(tokens):
        kind = run[0].attrs.get("class")
        if run[0].type == "heading_open":
            headings += draft.markup(run)
            continue
        if kind == "wide":
            blocks = list(_blocks(draft, run[1:-1], wide=True))
        else:
            floats = kind in ("figure", "tip") and not headings
            blocks = [Block(draft.markup(run), wide, floats, gap=3.2 if floats else 2.4)]
        if headings and blocks:
            markup = headings + blocks[0].markup
            blocks[0] = replace(blocks[0], markup=markup, starts_topic=True, gap=4.6)
            headings = Markup()
        yield from blocks
    if headings:
        yield Block(headings, wide, starts_topic=True, leads=8, gap=4.6)


def _outermost(tokens: list[Token]) -> Iterator[list[Token]]:
    start = depth = 0
    for index, token in enumerate(tokens):
        depth += token.nesting
        if depth == 0:
            yield tokens[start : index + 1]
            start = index + 1


class _Annotator:
    """Numbers a chapter's rules, and gives ids to its headings and terms."""

    def __init__(
        self,
        environment: Environment,
        chapter: Chapter,
        draft: Draft,
        rulings: Mapping[str, object],
    ) -> None:
        self._environment, self._chapter = environment, chapter
        self._draft, self._rulings = draft, rulings
        self._faults = Faults()

    def annotate(self, tokens: list[Token]) -> None:
        for index, token in enumerate(tokens):
            if token.type == BLOCK_OPEN:
                self._block(token, inside(tokens, index))
            elif token.type == "heading_open":
                self._heading(token, tokens[index + 1])
            elif token.type == "inline":
                self._terms(token)
        self._faults.raise_any()

    def _block(self, opening: Token, held: Sequence[Token]) -> None:
        words = self._draft.words(opening.info.replace("'", "’")).split()
        kind, rest = words[0], " ".join(words[1:])
        if kind == "rule":
            self._rule(opening, rest, held)
        elif rest:
            _prepend(held, self._environment.call("block_title", kind, rest))

    def _rule(self, opening: Token, heading: str, held: Sequence[Token]) -> None:
        chapter, where = self._chapter, self._draft.where(opening)
        rule, _, title = RULE_CHOICES.sub("", heading).strip().partition(" ")
        inlines = [token for token in held if token.type == "inline"]
        if not title or not inlines or chapter.number is None:
            problem = "a rule needs an id, a name and text, in a numbered chapter"
            self._faults.add(where, f"{problem}: `::: rule slam Pick the landing`")
            return
        place = Place(rule, title.strip(), where, f"{chapter.number}.{len(chapter.rules) + 1}")
        chapter.rules.append(place)
        chapter.rule_texts[rule] = " ".join(map(self._draft.words_of, inlines))
        opening.attrSet("id", rule)
        _prepend(inlines, self._environment.call("rule_title", place, rule in self._rulings))

    def _heading(self, opening: Token, inline: Token) -> None:
        title, where = self._draft.words_of(inline), self._draft.where(opening)
        explicit_id = _get_explicit_id(self._draft, opening)
        if opening.tag == "h1":
            self._faults.add(where, "a chapter has one title: use ## here, or start a new file")
        elif opening.tag == "h2" and self._chapter.number is not None:
            place = Place(explicit_id or f"about-{slug(title)}", title, where)
            self._chapter.headings.append(place)
            opening.attrSet("id", place.id)
        elif explicit_id:
            self._chapter.anchors.append(Place(explicit_id, title, where))
            opening.attrSet("id", explicit_id)

    def _terms(self, inline: Token) -> None:
        children = inline.children or []
        for index, child in enumerate(children):
            if child.type == "span_open" and "term" in str(child.attrs.get("class")).split():
                marked = child.attrs.pop("term", None) or _get_span_text(children, index)
                term = self._draft.words(str(marked))
                others = self._draft.words(str(child.attrs.pop("forms", ""))).split(",")
                forms = tuple(filter(None, map(str.strip, others)))
                place = Place(f"term-{slug(term)}", term, self._draft.where(inline), forms=forms)
                self._chapter.terms.append(place)
                child.attrSet("id", place.id)


def _get_span_text(children: Sequence[Token], index: int) -> str:
    """Return the text of the span that opens at `index`, without its emphasis."""
    level = children[index].level
    contents = takewhile(lambda child: child.level > level, islice(children, index + 1, None))
    return "".join(" " if "break" in child.type else child.content for child in contents)


def _prepend(tokens: Sequence[Token], markup: Markup) -> None:
    first = next((token for token in tokens if token.type == "inline"), None)
    if first and first.children is not None:
        first.children.insert(0, Token("html_inline", "", 0, content=str(markup)))
