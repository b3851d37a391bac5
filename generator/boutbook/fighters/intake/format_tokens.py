"""Tokenizer for ECMA-376 number format codes."""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

_CODE_LENGTH_LIMIT = 255
"""Excel's own limit."""
_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | (?P<space>_.) | \*.
    | \[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r\ ?\d+)\]
    | \[(?P<CONDITION>(?:<[=>]?|>=?|=)\ *-?\d*\.?\d+)\]
    | \[\$(?P<currency>[^\]-]*)(?:-(?P<LOCALE>[^\]]*))?\]
    | (?P<GENERAL>general) | (?P<EXPONENT>e[-+])
    | (?P<DATE>am/pm|a/p|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\])
    | (?P<PLACEHOLDER>[0#?]) | (?P<DIGIT>[1-9]) | (?P<MARK>[.,/]) | (?P<PERCENT>%) | (?P<TEXT>@)
    | (?P<unsupported>\[[^\]]*\]?|["beg]|aaa|nn|ww|qq) | (?P<LITERAL>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL | re.ASCII,
)


class NumberFormatError(Exception):
    """A format code is invalid or unsupported, or can't display a value."""


class TokenKind(Enum):
    LITERAL = auto()
    PLACEHOLDER = auto()
    DIGIT = auto()
    MARK = auto()
    PERCENT = auto()
    EXPONENT = auto()
    GENERAL = auto()
    TEXT = auto()
    DATE = auto()
    CONDITION = auto()
    LOCALE = auto()

    @property
    def is_printed(self) -> bool:
        return self not in (TokenKind.CONDITION, TokenKind.LOCALE)


class Token(NamedTuple):
    kind: TokenKind
    text: str


@cache
def split_sections(code: str) -> list[list[Token]]:
    """Return the tokens of each semicolon-separated section of `code`, without colours or fills."""
    if len(code) > _CODE_LENGTH_LIMIT:
        raise NumberFormatError(f"it is longer than {_CODE_LENGTH_LIMIT} characters")
    sections: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(code):
        if match["unsupported"]:
            raise NumberFormatError(f"{match[0]} is not supported")
        if match["LITERAL"] == ";":
            sections.append([])
            continue
        if literal := match["quoted"] or match["escaped"] or match["currency"]:
            sections[-1].append(Token(TokenKind.LITERAL, literal))
        elif match["space"]:
            sections[-1].append(Token(TokenKind.LITERAL, " "))
        if (group := match.lastgroup or "") in TokenKind.__members__:
            sections[-1].append(Token(TokenKind[group], match[group]))
    return sections
