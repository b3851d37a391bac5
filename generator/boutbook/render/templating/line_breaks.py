"""Restoration of the line break that `trim_blocks` removes after `text{% endif %}`.

Without it, the last word of one line joins the first of the next, and list items, table rows and
paragraphs merge. Whether the line printed anything is known only after rendering, so the extension
prints a placeholder and `resolve_line_breaks` decides.
"""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

_PLACEHOLDER = "\ufdd6"
_CAPTURING_TAGS = ("macro", "call", "filter", "set")
"""Their output is a value, which a template may test for emptiness, so it gets no placeholder."""
_JINJA_MARK = re.compile("\ufdd2[^\ufdd3]*\ufdd3|[\ufdd4\ufdd5]")
_MARKED_PLACEHOLDER = re.compile(f"\ufdd2[^\ufdd3]*\ufdd3{_PLACEHOLDER}")
_NEXT_TEXT = re.compile(f"(?:{_JINJA_MARK.pattern}|{_PLACEHOLDER})*+(.?.?)", re.DOTALL)
_PUNCTUATION = re.compile(r"[,.;:!?)](?![:\[\w])")


class LineBreakExtension(Extension):
    """Prints a placeholder after each `endif` or `endfor` tag whose newline was trimmed."""

    priority = 50
    """Before `_LineMarks` in `prose.py`, so that a placeholder is marked as the author's text."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        tag: list[Token] = []
        capture_depth = 0
        for token in stream:
            yield token
            if token.type == "block_begin":
                tag = []
            elif token.type != "block_end":
                tag.append(token)
            elif tag:
                name = tag[0].value
                is_assignment = name == "set" and any(each.type == "assign" for each in tag)
                if name.removeprefix("end") in _CAPTURING_TAGS and not is_assignment:
                    capture_depth += -1 if name.startswith("end") else 1
                elif name in ("endif", "endfor") and token.value == "%}\n" and not capture_depth:
                    yield Token(token.lineno, "data", _PLACEHOLDER)


def resolve_line_breaks(rendered: str) -> str:
    """Replace each placeholder with a newline if it ends a line of text, or else remove it."""
    parts, position = [], 0
    first_character = last_character = ""
    for placeholder in _MARKED_PLACEHOLDER.finditer(rendered):
        parts.append(rendered[position : placeholder.start()])
        position = placeholder.end()
        _, newline, line = parts[-1].rpartition("\n")
        if newline:
            first_character = last_character = ""
        if text := _JINJA_MARK.sub("", line).strip():
            first_character, last_character = first_character or text[0], text[-1]
        if first_character and _needs_break(first_character, last_character, rendered, position):
            parts.append("\n")
            first_character = last_character = ""
    return "".join(parts) + rendered[position:]


def _needs_break(first_character: str, last_character: str, rendered: str, position: int) -> bool:
    """A template may continue a table row, or add punctuation, on its next line."""
    following = _NEXT_TEXT.match(rendered, position)
    assert following
    if first_character == "|":
        return last_character == "|" and following[1].startswith("|")
    return not _PUNCTUATION.match(following[1])
