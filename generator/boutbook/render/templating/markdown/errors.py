"""Errors that parser rules report for Markdown that would otherwise lose text."""

from typing import NamedTuple

from markdown_it.utils import EnvType

_ENV_KEY = "boutbook_errors"


class MarkdownError(NamedTuple):
    line_index: int
    """Zero-based, in the text that was parsed."""
    message: str


def get_errors(env: EnvType) -> list[MarkdownError]:
    """Return the errors of the parse that uses `env`. A rule appends to the list."""
    errors: list[MarkdownError] = env.setdefault(_ENV_KEY, [])
    return errors
