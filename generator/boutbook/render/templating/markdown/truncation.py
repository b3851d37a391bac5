"""A markdown-it plugin that reports the constructs whose text the parser would discard."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .errors import MarkdownError, get_errors

SPAN_ATTRIBUTES = ("class", "term", "forms")
_IGNORED_ATTRIBUTES = ("id", "lang", "style", "title")
"""These are HTML's, so they are not mistyped text."""
_CONTAINER_TAGS = ("blockquote", "div", "li", "ol", "ul")


def truncation_checks_plugin(markdown: MarkdownIt) -> None:
    markdown.core.ruler.after("inline", "truncation_checks", _check_tokens)


def _check_tokens(state: StateCore) -> None:
    max_level = state.md.options["maxNesting"]
    for token in state.tokens:
        messages = _check_attributes(token)
        if token.type == "fence" and not _is_closed(token):
            messages.append(
                f'unclosed code block: "{token.markup}" has no matching "{token.markup}" line: '
                f'close the block, or write "\\{token.markup}" to print the characters'
            )
        elif token.nesting == 1 and token.level == max_level - 1 and token.tag in _CONTAINER_TAGS:
            messages.append(
                f"blocks are nested {max_level} levels deep, and a list counts as 2: "
                f"expected at most {max_level - 1}"
            )
        line_index = token.map[0] if token.map else 0
        get_errors(state.env).extend(MarkdownError(line_index, each) for each in messages)


def _is_closed(fence: Token) -> bool:
    assert fence.map
    content_line_count = fence.content.count("\n") + (fence.content[-1:] not in ("", "\n"))
    return fence.map[1] - fence.map[0] == content_line_count + 2


def _check_attributes(inline: Token) -> list[str]:
    return [
        f'unknown attribute "{name}" after "[…]": expected .class, term or forms: '
        'correct it, or write "\\{" to print the braces'
        for child in inline.children or ()
        if child.type == "span_open"
        for name in child.meta.get("insecure_attrs", ())
        if name not in _IGNORED_ATTRIBUTES
    ]
