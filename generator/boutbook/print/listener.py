"""Hearing what WeasyPrint only logs, and stopping it if it runs away."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..error_origin import is_raised_by_library
from ..faults import BoutbookError
from ..load.limits import LimitError
from .weasy import URLFetchingError

MAX_PAGES = 1_000
"""Of one layout: a chapter, a sheet or a page of cards."""
MAX_FETCHES = 20
"""Of one file, for one stylesheet or layout."""
FETCH_ERRORS = (ValueError, OSError, BoutbookError, LimitError)
"""What the fetcher raises for a file that it refuses or can't read."""

_ATTACHMENT_REFUSED = "Failed to load attachment"
_FONT_REFUSED = "Failed to load font at"
"""Why a font failed is logged only for debugging."""
_NEW_PAGE = "Step 5 - Creating layout - Page %d"
_HARMLESS = ("Using fontTools instead of HarfBuzz-Subset",)


class PrintingError(Exception):
    """WeasyPrint gave up. Whoever knows what it was given adds the place."""


class _Listener(logging.Handler):
    """Follows one stylesheet or layout, and stops it if it runs away."""

    def __init__(self) -> None:
        super().__init__()
        self.heard: list[str] = []
        self._fetches: Counter[str] = Counter()
        self._last_url = ""

    def note_fetch(self, url: str) -> None:
        self._last_url = url
        self._fetches[url] += 1
        if self._fetches[url] > MAX_FETCHES:
            problem = f"it is read over {MAX_FETCHES} times, which is the limit"
            raise ValueError(f"{problem}: does it import itself?")

    def emit(self, record: logging.LogRecord) -> None:
        if _LISTENER.get() is not self:
            return
        # While it draws an SVG, WeasyPrint catches even Ctrl-C, logs it and carries on.
        caught = record.exc_info[1] if record.exc_info else None
        if caught and not isinstance(caught, Exception):
            raise caught
        # It also logs, as a bad picture or font, any exception of the fetcher.
        for logged in (caught, *(record.args or ())):
            _raise_fetcher_bug(logged)
        # Nothing else hears of each page as it is made.
        if record.msg == _NEW_PAGE and record.args == (MAX_PAGES + 1,):
            raise LimitError(f"this runs to over {MAX_PAGES:,} pages, which is the limit")
        if record.levelno < logging.WARNING and not str(record.msg).startswith(_FONT_REFUSED):
            return
        if not (message := record.getMessage()).startswith(_HARMLESS):
            named = f"{_ATTACHMENT_REFUSED} at {self._last_url!r}"
            if (message := message.replace(_ATTACHMENT_REFUSED, named)) not in self.heard:
                self.heard.append(message)


def _raise_fetcher_bug(error: object) -> None:
    """Raise the exception that caused a fetch in `error`'s chain to fail, if it is unexpected."""
    while isinstance(error, Exception):
        cause = error.__cause__ or error.__context__
        if isinstance(error, URLFetchingError) and cause and not isinstance(cause, FETCH_ERRORS):
            raise cause
        error = cause


_LISTENER: ContextVar[_Listener | None] = ContextVar("listener", default=None)


def note_fetch(url: str) -> None:
    """Raises `ValueError` if the file has been read too often."""
    if listener := _LISTENER.get():
        listener.note_fetch(url)


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Collect WeasyPrint's log, where alone it mentions a missing picture or bad CSS.

    If it crashes instead, this raises `PrintingError`. An exception from Boutbook's own code
    propagates unchanged. Only the innermost such block hears.
    """
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    level, propagate = logger.level, logger.propagate
    listening = _LISTENER.set(listener)
    logger.setLevel(logging.DEBUG)
    logger.propagate = False
    logger.addHandler(listener)
    try:
        yield listener.heard
    except URLFetchingError as error:
        _raise_fetcher_bug(error)
        raise PrintingError(f"a file named here can't be loaded: {error.__context__}") from error
    except BoutbookError, LimitError, MemoryError, OSError:
        raise
    except Exception as error:
        # Deep nesting exhausts the stack in whichever function runs at that moment.
        if not (isinstance(error, RecursionError) or is_raised_by_library(error, "weasyprint")):
            raise
        crash = f"{type(error).__name__}: {error}".removesuffix(": ")
        advice = "look for unusual CSS, or blocks that lie very deep within each other"
        raise PrintingError(f"WeasyPrint can't print this ({crash}): {advice}") from error
    finally:
        _LISTENER.reset(listening)
        logger.removeHandler(listener)
        logger.setLevel(level)
        logger.propagate = propagate
