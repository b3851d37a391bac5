"""Markdown with Jinja in it, where a value is never read again as either.

Jinja runs first, but each value that it would print is set aside, and an opaque token printed in
its place. Markdown sees only what the author typed. One last pass puts the values back.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token as JinjaToken
from jinja2.lexer import TokenStream
from jinja2.runtime import Context, Macro
from markdown_it.token import Token
from markupsafe import Markup, escape

from ...faults import ContentError, Fault, Faults, Location
from ...load.sandbox import Sandbox, located, printable
from ...load.text import Source
from .comments import strip_cell_comments, strip_template_comments
from .line_breaks import LineBreakExtension, resolve_line_breaks
from .markdown import BLOCK_CLOSE, BLOCK_OPEN, ICON, QUOTES, block_flaws, cell_parser, parser
from .markdown.errors import get_errors

MAX_PROSE = 1_000_000

# Unicode keeps these noncharacters for a program's own use, and our readers refuse them.
_VALUE = re.compile("\ufdd0([0-9]+)\ufdd1")
_LINE = re.compile("\ufdd2([^\ufdd3]*)\ufdd3")
_AUTHORS = re.compile("(\ufdd4[^\ufdd5]*\ufdd5|\ufdd0[0-9]+\ufdd1)")
_MARKS = re.compile(f"{_LINE.pattern}|[\ufdd4\ufdd5]")
_VALUES, _DECIMAL_MARK = "__values__", "__decimal_mark__"
# When text fits a line but for the space before the next element, WeasyPrint breaks the line after
# its first word. A space in an element of its own never overflows the text.
_SPACE_BEFORE_INLINE = re.compile(
    r"(?<=[^>\s])\s(?=<(?:strong|em|span|a|img class=.inline-icon)\b|\ufdd0([0-9]+))"
)
_VALUE_AND_UNIT = re.compile(f"{_VALUE.pattern}\\s[A-Z]\\w*(?![^<]*>)")
_TAG_OF_ITS_OWN = re.compile(r'<(?!/|span class="nowrap")')
_BLOCK_MARKUP = re.compile(r"\s*<(div|table|figure|section|aside|ul|ol|dl|p)\b")


@dataclass(frozen=True, slots=True)
class Drawn:
    """A value that is markup on a page, and plain words in a terminal."""

    markup: Callable[[], Markup]
    words: str

    def __html__(self) -> str:
        return self.markup()

    def __str__(self) -> str:
        return self.words


class Blocks(list[Markup]):
    """A value that is several blocks, between which a page may break."""


class _LineMarks(Extension):
    """Brackets each stretch of an author's text, and starts its lines with where they are."""

    def filter_stream(self, stream: TokenStream) -> Iterator[JinjaToken]:
        for token in stream:
            if token.type == "variable_begin":
                yield JinjaToken(
                    token.lineno, "data", f"\ufdd4{self._mark(stream, token.lineno)}\ufdd5"
                )
            if token.type == "data":
                lines = enumerate(token.value.split("\n"), token.lineno)
                marked = (self._mark(stream, at) + line if line else "" for at, line in lines)
                token = JinjaToken(token.lineno, "data", "\ufdd4{}\ufdd5".format("\n".join(marked)))
            yield token

    @staticmethod
    def _mark(stream: TokenStream, line: int) -> str:
        return f"\ufdd2{Location.of(Path(stream.filename or ''), line)}\ufdd3"


@pass_context
def _set_aside(context: Context, value: object) -> object:
    if isinstance(value, Markup) and _LINE.search(value):
        # A macro or a `set` block of this file made it, but a value may have been joined on since.
        parts = enumerate(_AUTHORS.split(value))
        return Markup(
            "".join(p if at % 2 else str(_set_aside(context, Markup(p))) for at, p in parts)
        )
    if value is None:
        raise ValueError("this comes to nothing (null), so there is nothing to print")
    if isinstance(value, Blocks):
        return "\n\n".join(str(_set_aside(context, block)) for block in value)
    if isinstance(value, float):
        value = str(value).replace(".", context[_DECIMAL_MARK])
    if not hasattr(value, "__html__"):
        value = str(printable(value))
    if value == "":
        return ""
    values = context[_VALUES]
    values.append(value)
    return f"\ufdd0{len(values) - 1}\ufdd1"


class _Jinja(Sandbox):
    """Only its own macros can read its marks, so any other function is given finished text."""

    def __init__(self, finish: Callable[[Any, list[object]], str], **options: Any) -> None:
        super().__init__(**options)
        self._finish = finish

    def call(self, context: Context, function: Any, /, *given: Any, **named: Any) -> Any:
        if not (isinstance(function, Macro) and function._environment is self):
            given = self._finished(given, context)
            named |= {k: self._finished(v, context) for k, v in named.items() if k[:1] != "_"}
        return super().call(context, function, *given, **named)

    def _finished(self, value: Any, context: Context) -> Any:
        if type(value) in (list, tuple):
            return type(value)(self._finished(each, context) for each in value)
        if isinstance(value, Markup) and _LINE.search(value):
            return self._finish(_set_aside(context, value), context[_VALUES])
        return value


@dataclass(frozen=True, slots=True)
class Draft:
    """Parsed Markdown, whose values are still set aside."""

    tokens: list[Token]
    _values: Sequence[object]
    _lines: Sequence[Location]

    def where(self, token: Token) -> Location:
        return self._lines[token.map[0] if token.map else 0]

    def words(self, text: str) -> str:
        """Some of the draft's text, with its values put back as plain words."""
        return _VALUE.sub(lambda found: _as_words(self._values[int(found[1])]), text)

    def words_of(self, inline: Token) -> str:
        parts = (" " if "break" in t.type else t.content for t in inline.children or ())
        return " ".join(self.words("".join(parts)).split())

    def markup(self, tokens: Sequence[Token] | None = None) -> Markup:
        markdown = parser()
        chosen = self.tokens if tokens is None else tokens
        html = markdown.renderer.render(chosen, markdown.options, {})
        html = _VALUE_AND_UNIT.sub(self._kept_together, html)
        html = _SPACE_BEFORE_INLINE.sub(self._space, html)
        return Markup(_VALUE.sub(lambda found: escape(self._values[int(found[1])]), html))

    def _space(self, found: re.Match[str]) -> str:
        before_element = found[1] is None or isinstance(self._values[int(found[1])], Drawn)
        return "<x-space> </x-space>" if before_element else found[0]

    def _kept_together(self, found: re.Match[str]) -> str:
        """No line ends between a number and its unit, as in "5 Momentum"."""
        is_number = str(self._values[int(found[1])]).lstrip("+−").isdecimal()
        return f'<span class="nowrap">{found[0]}</span>' if is_number else found[0]

    def is_block_value(self, text: str) -> bool:
        """Whether the text is nothing but values that are whole blocks, such as an example."""
        values = [self._values[int(index)] for index in _VALUE.findall(text)]
        return (
            bool(values)
            and not _VALUE.sub("", text).strip()
            and all(isinstance(v, Markup) and _BLOCK_MARKUP.match(v) for v in values)
        )


def _as_words(value: object) -> str:
    return value.striptags() if isinstance(value, Markup) else str(value)


class Prose:
    """Renders an author's Markdown."""

    def __init__(
        self,
        loader: BaseLoader,
        picture_url: Callable[[str], str],
        icon_url: Callable[[str], str],
        quotes: Sequence[str] = QUOTES,
        decimal_mark: str = ".",
    ) -> None:
        self.jinja = _Jinja(
            self._phrase,
            loader=loader,
            autoescape=True,
            finalize=_set_aside,
            extensions=[_LineMarks, LineBreakExtension],
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._picture_url, self._icon_url = picture_url, icon_url
        self._decimal_mark, self._quotes = decimal_mark, quotes
        self._markdown = parser(quotes)

    def cell(self, text: str, where: Location, *, inline: bool = True) -> Markup:
        """Text that is data, and so is never run as Jinja. It may have emphasis and icons."""
        markdown = cell_parser(self._quotes)
        text = strip_cell_comments(Source(text, where))
        # In a cell, a new line is a new paragraph.
        tokens = (
            markdown.parseInline(text) if inline else markdown.parse(text.replace("\n", "\n\n"))
        )
        for token in tokens:
            self._draw_icons(token, where)
        html = markdown.renderer.render(tokens, markdown.options, {})
        return Markup(_SPACE_BEFORE_INLINE.sub("<x-space> </x-space>", html))

    def _draw_icons(self, token: Token, where: Location) -> None:
        for icon in (child for child in token.children or () if child.type == ICON):
            with located(where):
                url = self._icon_url(icon.content)
            # With a style of its own, large print doesn't take it for a plate.
            icon.attrs = {"class": "inline-icon", "style": "height: 1.1em", "src": url}
            icon.attrSet("alt", icon.content)

    def block(self, source: Source, names: Mapping[str, Any] | None = None) -> Markup:
        draft = self.draft(source, names)
        # A chapter sets these titles with its macros. Any other text has no such pass.
        for index in reversed(range(len(draft.tokens))):
            if draft.tokens[index].type == BLOCK_OPEN:
                kind, *words = draft.words(draft.tokens[index].info).split()
                if title := " ".join(words[kind == "rule" :]):
                    html = Markup('<p><strong class="block-title">{}</strong></p>').format(title)
                    draft.tokens.insert(index + 1, Token("html_block", "", 0, content=str(html)))
        return draft.markup()

    def inline(self, source: Source, names: Mapping[str, Any] | None = None) -> Markup:
        return Markup(self.draft(source, names, inline=True).markup().strip())

    def plain(self, source: Source, names: Mapping[str, Any] | None = None) -> str:
        draft = self.draft(source, names, inline=True)
        return draft.words_of(draft.tokens[0])

    def draft(
        self, source: Source, names: Mapping[str, Any] | None = None, *, inline: bool = False
    ) -> Draft:
        values: list[object] = []
        with located(source.where):
            known = {**(names or {}), _VALUES: values, _DECIMAL_MARK: self._decimal_mark}
            marked = self.jinja.snippet(strip_template_comments(source)).render(known)
        return self._drafted(marked, values, source.where, inline=inline)

    def _phrase(self, marked: Markup, values: list[object]) -> str:
        """What a macro or a `set` block made, as words or markup. Whole blocks are left as is."""
        if [token.tag for token in self._markdown.parse(_MARKS.sub("", marked))] != ["p", "", "p"]:
            return marked
        where = Location.parse(_LINE.findall(marked)[0])
        draft = self._drafted(marked, values, where, inline=True)
        markup = draft.markup()
        return markup if _TAG_OF_ITS_OWN.search(markup) else draft.words_of(draft.tokens[0])

    def _drafted(
        self, marked: str, values: list[object], where: Location, *, inline: bool
    ) -> Draft:
        marked = resolve_line_breaks(marked)
        text = _MARKS.sub("", marked)
        if len(text) > MAX_PROSE:
            problem = f"this comes to over {MAX_PROSE:,} characters of Markdown, which is the limit"
            raise ContentError(Fault(where, problem))
        lines = [where]
        for line in marked.split("\n"):
            mark = _LINE.search(line)
            lines.append(where.clamp_location(Location.parse(mark[1])) if mark else lines[-1])
        markdown, env = self._markdown, dict[str, Any]()
        tokens = markdown.parseInline(text.strip(), env) if inline else markdown.parse(text, env)
        draft = Draft(tokens, values, lines[1:])
        errors = [*get_errors(env), *block_flaws(tokens, text.split("\n"), draft.words)]
        Faults(Fault(lines[1 + index], draft.words(error)) for index, error in errors).raise_any()
        for index, token in enumerate(tokens):
            self._finish(draft, index, token)
        return draft

    def _finish(self, draft: Draft, index: int, token: Token) -> None:
        """Give a block its source, and turn our conventions into markup."""
        if token.type == BLOCK_OPEN:
            token.attrSet("class", draft.words(token.info).split()[0])
        if token.nesting == 1 and token.map:
            token.attrSet("data-source", str(draft.where(token)))
        if token.type == "paragraph_open" and draft.is_block_value(draft.tokens[index + 1].content):
            for end in (token, draft.tokens[index + 2]):
                end.tag, end.hidden = "div", False
            token.attrSet("class", "figure")
        if token.type in (BLOCK_OPEN, BLOCK_CLOSE):
            token.tag = "div"
        self._draw_icons(token, draft.where(token))
        children = token.children or []
        for child, following in zip(children, [*children[1:], None], strict=False):
            if child.type == "image":
                name = draft.words(parser().normalizeLinkText(str(child.attrs["src"])))
                with located(draft.where(token)):
                    child.attrSet("src", self._picture_url(name))
            elif child.type == "link_open" and following:
                target = draft.words(parser().normalizeLinkText(str(child.attrs["href"])))
                if target.startswith("#"):
                    page = "page" in str(child.attrs.get("class", "")).split()
                    child.attrs = {"data-ref": target[1:], "class": "page" if page else "ref"}
                elif not target.startswith(("https://", "http://", "mailto:")):
                    problem = f'a link leads to "{target}": write #id for a place in the book'
                    raise ContentError(Fault(draft.where(token), problem))
