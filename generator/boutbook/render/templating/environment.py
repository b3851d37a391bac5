"""The Jinja environments of one game: HTML templates, prose, and the names that both can use."""

import re
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Template, TemplateNotFound, nodes
from jinja2 import Environment as JinjaEnvironment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from ...faults import Location
from ...load.folders import SHARED, SHARED_PREFIX, Folders
from ...load.game import Game
from ...load.limits import nested
from ...load.sandbox import Sandbox, located
from ...load.text import Source, read_text
from ..assets import asset_url, icon_url
from .comments import strip_template_comments
from .filters import FILTERS
from .grammar import Grammar
from .prose import Prose

MACROS = "macros.html"


def template_path(folders: Folders, name: str) -> Path | None:
    """A game's template, or else the shared one. `boutbook/NAME` is always the shared one."""
    if name.startswith(SHARED_PREFIX):
        return folders.find(name)
    return folders.find(f"templates/{name}") or folders.find(SHARED_PREFIX + name)


class _Loader(BaseLoader):
    def __init__(self, find: Callable[[str], Path | None]) -> None:
        self._find = find

    def get_source(self, environment: JinjaEnvironment, template: str) -> tuple[str, str, None]:
        path = self._find(template)
        if path is None:
            raise TemplateNotFound(template)
        return read_text(path), str(path), None


class _ProseLoader(_Loader):
    """Lets prose import the macros of any HTML template, which stay HTML."""

    def __init__(self, folders: Folders, html: JinjaEnvironment) -> None:
        super().__init__(folders.find)
        self._templates, self._html = _Loader(partial(template_path, folders)), html

    def get_source(self, environment: JinjaEnvironment, template: str) -> tuple[str, str, None]:
        text, file, _ = super().get_source(environment, template)
        return strip_template_comments(Source(text, Location.of(Path(file), 1))).text, file, None

    def load(
        self,
        environment: JinjaEnvironment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> Template:
        if not name.endswith(".html"):
            return super().load(environment, name, globals)
        html, name = self._html, name.removeprefix("templates/")
        text, file, _ = self._templates.get_source(html, name)
        tree = html.parse(text, name, file)
        if tree.find(nodes.Extends):
            # It is a page, which can't be drawn from here.
            tree.body = [node for node in tree.body if self._stands_alone(node)]
        return Template.from_code(html, html.compile(tree, name, file), html.make_globals(None))

    def _stands_alone(self, node: nodes.Node) -> bool:
        if isinstance(node, nodes.Assign):
            return all(
                each.name in self._html.globals
                for each in node.find_all(nodes.Name)
                if each.ctx == "load"
            )
        return isinstance(node, nodes.Macro | nodes.Import | nodes.FromImport)


class _SourceAttributes(Extension):
    """Tags the blocks of a game's own templates with their lines, for preflight to cite."""

    _BLOCK = re.compile(r"<(?:div|p|li|td|th|dt|dd|h[1-6]|section|figure|table|img)(?=[\s>])")

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        path = Path(stream.filename or "")
        for token in stream:
            if token.type == "data" and not path.is_relative_to(SHARED):
                tagged = self._BLOCK.sub(partial(self._tag, path, token.lineno), token.value)
                token = Token(token.lineno, "data", tagged)
            yield token

    @staticmethod
    def _tag(path: Path, first_line: int, found: re.Match[str]) -> str:
        line = first_line + found.string.count("\n", 0, found.start())
        return f'{found[0]} data-source="{escape(Location.of(path, line))}"'


class Environment:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._html = Sandbox(
            loader=_Loader(partial(template_path, game.folders)),
            autoescape=True,
            extensions=[_SourceAttributes],
            trim_blocks=True,
            lstrip_blocks=True,
        )
        grammar = game.once(Grammar)
        self.prose = Prose(
            _ProseLoader(game.folders, self._html),
            partial(asset_url, game.folders),
            partial(icon_url, game.folders),
            grammar.quotes,
            grammar.language.decimal_mark,
        )
        self.prose.jinja.globals = self._html.globals
        self._html.filters.update(FILTERS | grammar.filters)
        self.prose.jinja.filters.update(FILTERS | grammar.filters)

    @property
    def names(self) -> dict[str, Any]:
        return dict(self._html.globals)

    def offer(self, **names: object) -> None:
        """Make names known to every template and to all prose."""
        self._html.globals.update(names)

    def offer_macros(self, name: str) -> None:
        """Make a template's macros known everywhere.

        An extended game's template supplies any macro that is still undefined, because the
        inherited text may call one that the variant's copy of the template lacks.
        """
        with located(self._top_of(name)):
            self.offer(**self._load_macros(self._html.get_template(name)))
        for path in self.game.folders.find_all(f"templates/{name}")[1:]:
            source = Source(read_text(path), Location.of(path, 1))
            with located(source.where):
                for key, macro in self._load_macros(self._html.snippet(source)).items():
                    self._html.globals.setdefault(key, macro)

    def _load_macros(self, template: Template) -> dict[str, Macro]:
        try:
            # Sharing the globals lets a macro call those that a game adds or replaces later.
            module = template.make_module(self._html.globals, shared=True)
        except Exception:
            self._html.handle_exception()
        return {key: value for key, value in vars(module).items() if isinstance(value, Macro)}

    def call(self, macro: str, *arguments: object) -> Markup:
        with located(Location(MACROS)), nested():
            try:
                return Markup(self._html.globals[macro](*arguments))  # type: ignore[operator]
            except Exception:
                # As a rendering would, this puts the template's lines into the traceback.
                self._html.handle_exception()

    def render(self, template: str, /, **names: Any) -> Markup:
        with located(self._top_of(template)):
            return Markup(self._html.get_template(template).render(names))

    def require(self, template: str) -> None:
        """Raise `TemplateNotFound` unless there is such a template."""
        self._html.get_template(template)

    def locate(self, template: str) -> Location:
        return Location.of(template_path(self.game.folders, template) or Path(template))

    def _top_of(self, template: str) -> Location:
        """For a fault of which Jinja can't tell the line."""
        return Location(self.locate(template).file, 1)
