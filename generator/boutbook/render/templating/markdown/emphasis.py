"""A markdown-it plugin that keeps operators, footnote marks and fill-in blanks out of emphasis.

CommonMark pairs any two flanking delimiters, so `2*3 or 4*5` loses both asterisks. This plugin
only withdraws a delimiter run's ability to open or close; markdown-it still does the pairing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.rules_inline.state_inline import Delimiter

_RUNS_KEY = "boutbook_delimiter_runs"
# U+FDD0 and U+FDD1 enclose the placeholder of a Jinja value.
_LEFT_OPERAND = re.compile(r"""(?<=[^\W_]|[)\]%°′″\ufdd1])|(?<=\d["'])""")
_RIGHT_OPERAND = re.compile(r"[^\W_]|[(\[\ufdd0]|[-+−.$][\d\ufdd0]")
_NUMBER = re.compile(r"[-+−.$]?\d")
_CLOSING_PUNCTUATION = re.compile(r"[,;)\]}/]|[.:!?](?![.\w\[])")
_WHITESPACE = re.compile(r"\s")
_BLANK_LENGTH = 4
"""A run of at least this many underscores is a fill-in blank."""


@dataclass(slots=True)
class _Run:
    """Consecutive `*` or `_` characters of `text`."""

    text: str
    start: int
    end: int
    delimiters: Sequence[Delimiter]
    is_infix: bool = field(init=False)
    """Whether it has an operand on each side, as in `2*3` and `**bold**s`."""

    def __post_init__(self) -> None:
        self.is_infix = bool(
            _LEFT_OPERAND.match(self.text, self.start)
            and _RIGHT_OPERAND.match(self.text, self.end)
            # Chinese and Japanese have no spaces, so all their emphasis is inside a word.
            and "W" not in map(east_asian_width, self.before + self.after)
        )

    @property
    def before(self) -> str:
        return self.text[self.start - 1 : self.start]

    @property
    def after(self) -> str:
        return self.text[self.end : self.end + 1]

    @property
    def length(self) -> int:
        return self.end - self.start

    @property
    def can_open(self) -> bool:
        return self.delimiters[0].open

    @property
    def can_close(self) -> bool:
        return self.delimiters[0].close

    def restrict_flanking(self, *, can_open: bool = True, can_close: bool = True) -> None:
        for delimiter in self.delimiters:
            delimiter.open &= can_open
            delimiter.close &= can_close


def notation_plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.at("emphasis", _tokenize_run)
    markdown.inline.ruler2.before("balance_pairs", "notation", _restrict_runs)


def _tokenize_run(state: StateInline, silent: bool) -> bool:
    """Run markdown-it's emphasis rule, and record the source position that it discards."""
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    run = _Run(state.src, start, state.pos, state.delimiters[start - state.pos :])
    state.tokens[-1].meta[_RUNS_KEY] = run
    return True


def _restrict_runs(state: StateInline) -> None:
    runs: list[_Run] = [each.meta.pop(_RUNS_KEY) for each in state.tokens if _RUNS_KEY in each.meta]
    for run in runs:
        _restrict_by_punctuation(run)
    _restrict_blanks([run for run in runs if state.src[run.start] == "_"])
    asterisks = [run for run in runs if state.src[run.start] == "*"]
    _restrict_strong([run for run in asterisks if run.length > 1])
    _restrict_single([run for run in asterisks if run.length % 2])


def _restrict_by_punctuation(run: _Run) -> None:
    """Handle marks between punctuation, as in `Axe (2)*,`, `(*)` and `"*"`."""
    if run.before == run.after and run.before in ('"', "'"):
        run.restrict_flanking(can_open=False, can_close=False)
    elif run.before in ("(", "[", "{"):
        run.restrict_flanking(can_open=run.after not in (")", "]", "}"), can_close=False)
    elif run.can_close and _CLOSING_PUNCTUATION.match(run.text, run.end):
        run.restrict_flanking(can_open=False)


def _restrict_blanks(runs: Sequence[_Run]) -> None:
    """Handle `____ft`, `__/__` and `___D6+___`."""
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        content = run.text[run.end : following.start] if following and following.can_close else ""
        if run.length >= _BLANK_LENGTH:
            run.restrict_flanking(can_open=False, can_close=False)
        elif content and not any(map(str.isalnum, content)):
            run.restrict_flanking(can_open=False)
        if run.before in ("/", "=", "$") or (run.length == 3 and run.before in ("+", "-")):
            run.restrict_flanking(can_close=False)


def _restrict_strong(runs: Sequence[_Run]) -> None:
    """Let an infix `**` open only in `D**6**`, `re**roll it**` and `un**break**able`."""
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        if not run.is_infix:
            continue
        if following is None or not following.can_close:
            can_open = False
        elif following.is_infix:
            can_open = (run.before + run.text[run.end : following.start]).isalpha()
        else:
            can_open = _is_same_word(run, following) or not _NUMBER.match(run.text, run.end)
        run.restrict_flanking(can_open=can_open)


def _restrict_single(runs: Sequence[_Run]) -> None:
    """Let an infix `*` open only in `re*roll*`, and close only in `*magic sword*s`."""
    opener: _Run | None = None
    for index, (run, has_closer) in enumerate(zip(runs, _find_closers(runs), strict=True)):
        if run.is_infix and run.length == 1:
            if opener:
                run.restrict_flanking(
                    can_open=False, can_close=not has_closer and _is_suffixed(opener, run)
                )
            else:
                can_open = (
                    has_closer
                    and not runs[index + 1].is_infix
                    and _is_same_word(run, runs[index + 1])
                    and not _NUMBER.match(run.text, run.end)
                )
                run.restrict_flanking(can_open=can_open, can_close=False)
        if opener and run.can_close:
            opener = None
        elif run.can_open:
            opener = run


def _find_closers(runs: Sequence[_Run]) -> list[bool]:
    """Return, for each run, whether the next run that is not infix can close."""
    results, has_closer = [], False
    for run in reversed(runs):
        results.append(has_closer)
        if not run.is_infix and (run.can_open or run.can_close):
            has_closer = run.can_close
    return results[::-1]


def _is_suffixed(opener: _Run, run: _Run) -> bool:
    """Whether `run` ends emphasis inside a word. In `*Heavy: STR*2` it is an operator."""
    digit_count = run.before.isdecimal() + run.after.isdecimal()
    return digit_count == 0 or (digit_count == 1 and _is_same_word(opener, run))


def _is_same_word(first: _Run, second: _Run) -> bool:
    return not _WHITESPACE.search(first.text, first.end, second.start)
