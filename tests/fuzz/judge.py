"""Running a reader, and saying whether what came of it would do for a user."""

import linecache
import re
import signal
import sys
import traceback
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path
from typing import NamedTuple
from unittest import mock
from xml.etree.ElementTree import ParseError

import click
from jinja2 import TemplateError
from ruamel.yaml.error import YAMLError

from boutbook.faults import BoutbookError, ContentError, Fault, UsageError
from boutbook.load.folders import SHARED

PATIENCE = 10
"""The seconds of CPU after which a reader is taken to hang. Most need a hundredth of one."""

_LONGEST_MESSAGE = 1500
_SPEAKS_TO_AUTHORS = (
    *(BoutbookError, TemplateError),
    *(YAMLError, JSONDecodeError, ParseError),
)
_PYTHON = re.compile(
    r"<(class|function|bound|built-in|generator|Macro)\b| at 0x|\bNoneType\b|\bobject'? has no|"
    r"\b[A-Z][a-z]+Error\b|\b(Markup|Fraction|Undefined|Decimal)\(|\{'[^']*': |\['\w|'None'|"
    r"(comes to|is|for|at) (None|True|False)\b|pydantic|[Ii]nput should|[Ii]nvalid JSON"
)
_OF_A_WHOLE_FILE = re.compile(r"holds no|is a web page|is empty|is over the limit|has no sheet")
_IN_PLAY = re.compile(r"boutbook(_engine\.games|\.examples\.match)(?!.*load\.sandbox)")
_BINARY = (".pdf", ".xlsx", ".ods")


class Flaw(NamedTuple):
    kind: str
    site: str
    """Where in our source it was raised. Flaws of one kind and site are one bug."""
    detail: str


class Outcome(NamedTuple):
    flaw: Flaw | None = None
    accepted: bool = False
    parsed: bool = True
    """Whether it got past the readers of text and YAML."""


class _Hang(BaseException):
    """No reader catches it."""


def outcome_of(read, given, *, is_argument=False, patience=PATIENCE):
    """What came of `read()`. `given` is the user's own text, which a message may quote."""
    sites, raw = {}, {}
    try:
        with _noting_faults(sites, raw), _within(patience):
            read()
    except ContentError as error:
        flaws = (_flaw_of(fault, given, is_argument, sites, raw) for fault in error.faults)
        unread = any(re.match(r"(yaml_reader|text)\.py", sites.get(f, "")) for f in error.faults)
        return Outcome(next(filter(None, flaws), None), parsed=not unread)
    except (UsageError, click.UsageError) as error:
        kind = _unfit(str(error), given) if is_argument else "a file's fault has no place"
        return Outcome(kind and Flaw(kind, _site_of(error), str(error)))
    except (Exception, _Hang) as error:
        kind = "hang" if isinstance(error, _Hang) else f"crash: {type(error).__name__}"
        return Outcome(
            Flaw(
                kind,
                _site_of(error),
                "".join(traceback.format_exception(error, limit=-4, chain=False)),
            )
        )
    return Outcome(accepted=True)


def _flaw_of(fault, given, is_argument, sites, raw):
    site = sites.get(fault, "")
    for text, (kind, origin) in raw.items():
        if text in fault.message:
            return Flaw(kind, origin, str(fault))
    in_an_option = is_argument and fault.where.file.startswith("-")
    kind = _unfit(fault.message, given) or (not in_an_option and _misplaced(fault))
    return Flaw(kind, site, str(fault)) if kind else None


def _unfit(message, given):
    if any(found[0] not in given for found in _PYTHON.finditer(message)):
        return "a Python repr"
    if len(message) > _LONGEST_MESSAGE + len(given):
        return "too long to read"
    return None if re.search(r"[^\W\d_]{2}", message) else "no words"


def _misplaced(fault):
    file, line = fault.where.file, fault.where.line
    if cell := re.match(r"(.*), row (\d+)", file):
        file, line = cell[1], int(cell[2])
    path = Path(file)
    if not path.is_file():
        return "no such file"
    if path.resolve().is_relative_to(SHARED):
        return "our own file is blamed"
    if path.suffix in _BINARY:
        return None
    lines = path.read_bytes().splitlines()
    if line is None:
        is_whole = not any(map(bytes.strip, lines)) or _OF_A_WHOLE_FILE.match(fault.message)
        return None if is_whole else "no line"
    return None if 1 <= line <= max(len(lines), 1) else "no such line"


@contextmanager
def _noting_faults(sites, raw):
    """Note where each fault is made, and the text of any accident that is being handled then."""
    usual = Fault.__init__

    def noted(fault, *arguments, **named):
        usual(fault, *arguments, **named)
        stack = reversed(list(traceback.walk_stack(sys._getframe(1))))
        sites.setdefault(fault, _innermost_of_ours(stack))
        if (error := sys.exception()) and len(str(error)) > 2 and _is_an_accident(error):
            raw[str(error)] = "Python's own words", _site_of(error)
        if error and (crash := _crash_behind(error)):
            raw[fault.message] = "our crash is blamed on the author", _site_of(crash)

    with mock.patch.object(Fault, "__init__", noted):
        yield


def _is_an_accident(error):
    """Whether it was raised by Python or a library, and not in words that we chose."""
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    statement = linecache.getline(frame.f_code.co_filename, line).strip()
    chosen = _is_ours(frame) and statement.startswith("raise ")
    return not (chosen or isinstance(error, _SPEAKS_TO_AUTHORS))


def _crash_behind(error):
    """The accident that began it, if that was in play, which no slip in an expression reaches."""
    while error.__cause__:
        error = error.__cause__
    stack = [
        frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    return error if stack and _is_an_accident(error) and _IN_PLAY.search(" ".join(stack)) else None


@contextmanager
def _within(seconds):
    def give_up(*_):
        raise _Hang

    usual = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)


def _site_of(error):
    return _innermost_of_ours(traceback.walk_tb(error.__traceback__))


def _innermost_of_ours(stack):
    codes = [frame.f_code for frame, _ in stack if _is_ours(frame)]
    names = [f"{Path(code.co_filename).name}:{code.co_name}" for code in codes]
    return next((name for name in reversed(names) if not name.startswith("faults.py")), "")


def _is_ours(frame):
    return frame.f_globals.get("__name__", "").startswith("boutbook")
