"""Removal of comments from Markdown source, before Jinja evaluates it.

A markdown-it rule would run too late: Jinja would already have evaluated a comment's contents, and
read the `{#` of a heading id as the start of its own comment.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...faults import Cell, ContentError, Fault, Location
from ...load.text import Source

_DELIMITERS = {"<!--": "-->", "%%": "%%", "{#": "#}"}
_ANY_COMMENT = re.compile(r"<!--|%%|\{#|\[(?://|comment)\]:")

# `{#setup}`, `{#setup .wide}` or `{#move-{{ key }}}`.
_ID_ATTRIBUTE = r"""\{\#(?: [^\s{}\#] | \{\{[^{}\n]*\}\} )*+
    (?: [ ]+ (?: [.-][\w-]* | [\w-]+=(?: "[^"\n]*" | [^\s{}\#]* ) ) )*+ [ ]*\}"""
_STRING = r""" "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' """
_TOKEN = re.compile(
    rf"""
      (?P<raw> \{{%[-+]?\s*raw\s*-?%\}} ) | (?P<endraw> \{{%[-+]?\s*endraw\s*[-+]?%\}} )
    | (?P<jinja> \{{[{{%] )
    | (?P<literal> (?<=\\)\{{\# | (?={_ID_ATTRIBUTE})\{{\# )
    | \\[\\`<%]
    # The percent signs of `50%%`, `{{{{ x }}}}%%` and `d%%`, and the first of `50%%% note %%`.
    | (?: (?<=[\d}}]) | (?<=\b[dD]) | (?<=\d[dD]) ) (?: %%(?![\w%]) | %(?=%%) )
    | ^(?: [ \t>] | (?:[-+*]|\d+[.)])(?=[ \t]) )*+ (?P<fence> `{{3,}}+(?=[^`\n]*$) | ~{{3,}} )
    | (?P<backticks> `+ )
    | (?P<definition> ^\[(?://|comment)\]:[ ]*(?:\#|<>)(?=\s).* )
    | (?P<comment> <!-- | %% | \{{\# )
    """,
    re.VERBOSE | re.MULTILINE,
)
_JINJA_TAG = re.compile(
    rf"""\{{\{{(?:{_STRING}|[^"'])*?\}}\}} | \{{%(?:{_STRING}|[^"'])*?%\}}""",
    re.VERBOSE | re.DOTALL,
)
_COMMENT = re.compile(
    rf"""
      <!--(?: -?> | (?:(?!<!--).)*?--!?> )
    | %%.*?%%(?:%(?!%))?
    | \{{\#(?: (?={_ID_ATTRIBUTE})\{{ | (?!\{{\#). )*?\#\}}
    """,
    re.VERBOSE | re.DOTALL,
)
# A code span can't continue past a blank line or into another block.
_BACKTICKS_OR_BLOCK_END = re.compile(
    r"(`+)|\n[ \t>]*+(?=\n|(?:[-+*]|\d+[.)]|#+)[ \t]|\||:::|```|~~~|<!--)"
)
_LIST_ITEM = re.compile(r"\s*(?:[-+*]|\d+[.)])\s")
_SPACES = re.compile(r"[ \t]*")
_LIST_SEPARATOR = "[//]: #"
"""A link reference definition, which ends a list and prints nothing."""


def strip_template_comments(source: Source) -> Source:
    """Return the template with every comment emptied, and every line at its original number.

    Each `{#` that opens no comment is escaped. Raises `ContentError` for an unclosed comment.
    """
    if not _ANY_COMMENT.search(source.text):
        return source
    text, parts, position = source.text, [], 0
    is_line_empty = True
    for start, end, is_raw in _find_comments(source, is_template=True):
        before, comment = text[position:start], text[start:end]
        position = end
        if comment == "{#":
            parts += [before, comment if is_raw else "{%+ raw %}{#{% endraw +%}"]
            is_line_empty = False
            continue
        if preceding := before.rstrip(" \t"):
            is_line_empty = preceding.endswith(("\n", "%}"))
        following = _skip_spaces(text, end)
        is_line_end = text[following : following + 1] in ("", "\n")
        trims_line = is_line_empty and is_line_end
        if trims_line and _separates_lists(text, start, end):
            parts += [before, _LIST_SEPARATOR]
            continue
        if is_line_end:
            before, position = preceding, following
        elif is_line_empty and not preceding.endswith("%}"):
            position = following
        elif following > end:
            before = preceding
        # Jinja removes the newline after a comment unless it ends with `+#}`.
        opener = "{#-" if comment.startswith("{#-") else "{#+"
        closer = "-#}" if comment.endswith("-#}") else "#}" if trims_line else "+#}"
        empty = f"{opener} {'\n' * comment.count('\n')} {closer}"
        if trims_line and text.startswith("\n", position):
            empty, position = f"{empty}\n", position + 1
        parts += [before, f"{{%+ endraw +%}}{empty}{{%+ raw %}}" if is_raw else empty]
    return replace(source, text="".join(parts) + text[position:])


def strip_cell_comments(source: Source) -> str:
    """Return a spreadsheet cell's text without its comments. Jinja syntax is literal there."""
    parts, position = [], 0
    for start, end, _ in _find_comments(source, is_template=False):
        parts.append(source.text[position:start])
        position = end
    return "".join(parts) + source.text[position:]


def _find_comments(source: Source, *, is_template: bool) -> Iterator[tuple[int, int, bool]]:
    """Yield the start and end of each comment and literal `{#`, and whether it is in `raw`."""
    text, position, code_end, is_raw = source.text, 0, 0, False
    # An unclosed `%%` pairs with the next comment's opener, so the error shows up later.
    mispaired_start: int | None = None
    while token := _TOKEN.search(text, position):
        start, position = token.span()
        is_code = start < code_end
        match token.lastgroup:
            case "raw" | "endraw":
                is_raw = token.lastgroup == "raw"
            case "jinja" if is_template and not is_raw:
                if not (tag := _JINJA_TAG.match(text, start)):
                    return  # Jinja reports the unclosed tag.
                position = tag.end()
            case "literal" | "comment" if token[0] == "{#" and not is_template:
                pass
            case "literal" | "comment" if token[0] == "{#" and (
                is_code or is_raw or token["literal"]
            ):
                yield start, position, is_raw
            case _ if is_code:
                pass
            case "fence":
                code_end = _find_fence_end(text, token["fence"], position)
            case "backticks":
                code_end = _find_code_span_end(text, token[0], position)
            case "definition":
                yield start, position, is_raw
            case "comment":
                if not (comment := _COMMENT.match(text, start)):
                    if token[0] == "%%" and mispaired_start is not None:
                        start = mispaired_start
                    raise _make_unclosed_error(source, start, token[0])
                position = comment.end()
                if mispaired_start is None and _ends_at_opener(comment):
                    mispaired_start = start
                yield start, position, is_raw


def _find_fence_end(text: str, fence: str, position: int) -> int:
    closer = re.compile(rf"\n[ \t>]*{fence}+[ \t]*$", re.MULTILINE).search(text, position)
    return closer.end() if closer else len(text)


def _find_code_span_end(text: str, backticks: str, position: int) -> int:
    """Return the end of the code span, or `position` if `backticks` are unmatched."""
    for found in _BACKTICKS_OR_BLOCK_END.finditer(text, position):
        if found[1] == backticks:
            return found.end()
        if found[1] is None:
            break
    return position


def _ends_at_opener(comment: re.Match[str]) -> bool:
    """Whether a multi-line `%%` comment probably ends at the opener of the next comment."""
    following = _skip_spaces(comment.string, comment.end())
    has_following_text = comment.string[following : following + 1] not in ("", "\n")
    return comment[0].startswith("%%") and "\n" in comment[0] and has_following_text


def _separates_lists(text: str, start: int, end: int) -> bool:
    """Whether the comment is the empty `<!-- -->` that CommonMark suggests between two lists."""
    return (
        text[start:end] == "<!-- -->"
        and text.endswith("\n\n", 0, start)
        and bool(_LIST_ITEM.match(text, end))
    )


def _skip_spaces(text: str, position: int) -> int:
    spaces = _SPACES.match(text, position)
    assert spaces
    return spaces.end()


def _make_unclosed_error(source: Source, start: int, opener: str) -> ContentError:
    where = source.where
    if where.line and not isinstance(where, Cell):
        line = where.line + source.text.count("\n", 0, start)
        where = where.clamp_location(Location(where.file, line))
    message = (
        f'unclosed comment: "{opener}" has no matching "{_DELIMITERS[opener]}": '
        f'close the comment, or write "\\{opener}" to print the characters'
    )
    return ContentError(Fault(where, message))
