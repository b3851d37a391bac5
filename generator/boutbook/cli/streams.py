"""Standard output and error, which may lack a letter, be closed by their reader, or fill a disk."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

_CLOSED_PIPE = 141
"""The exit code of a program that SIGPIPE ends."""
_ANYHOW = "boutbook-anyhow"


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Output that can't be delivered ends the block, and then the process, with no traceback."""
    codecs.register_error(_ANYHOW, _anyhow)
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)
    try:
        try:
            yield
        finally:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
    except _Undelivered as failure:
        error = failure.args[0]
        # Windows calls a closed pipe an invalid argument.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt"):
            sys.exit(_CLOSED_PIPE)
        with suppress(_Undelivered):
            print(f"The output can't be written: {error.strerror}", file=sys.stderr, flush=True)
        sys.exit(1)


class _Undelivered(BaseException):
    """Not an `OSError`, which Click and Rich would each handle in a way of their own."""


class _Outlet(io.FileIO):
    """A pipe or a file. After one failure it takes anything, so that the command can wind up."""

    failed = False

    def write(self, content: Any) -> int:
        try:
            return len(content) if self.failed else super().write(content)
        except OSError as error:
            self.failed = True
            raise _Undelivered(error) from error


def _guarded(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty():
        stream.reconfigure(errors=_ANYHOW)
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    # Click overrules ASCII with UTF-8, and would then spoil each path that has an accent.
    unset = codecs.lookup(stream.encoding).name == sys.getfilesystemencoding() == "ascii"
    return io.TextIOWrapper(
        outlet, "utf-8" if unset else stream.encoding, _ANYHOW, line_buffering=True
    )


def _anyhow(error: UnicodeError) -> tuple[str | bytes, int]:
    """A path that the locale couldn't read goes out as it came in. Any other letter is escaped."""
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)
