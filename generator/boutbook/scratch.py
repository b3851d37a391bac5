"""One folder for all of a process's temporary files, so that they can be cleared in one go."""

import locale
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from shutil import rmtree

from .stopping import tidied, unbroken


def plainly_named_folder() -> str:
    """The folder for temporary files, or another if its name isn't the same in UTF-8.

    WeasyPrint names its copy of a font to Fontconfig in both UTF-8 and the locale's encoding. If
    those differ, as in `C:\\Users\\José`, no font is found.
    """
    usual = tempfile.gettempdir()
    with suppress(UnicodeError):
        if usual.encode() == usual.encode("utf-8" if sys.flags.utf8_mode else locale.getencoding()):
            return usual
    others = [*filter(None, map(os.environ.get, ("TEMP", "TMP", "PROGRAMDATA"))), "/tmp"]
    return next((each for each in others if each.isascii() and os.access(each, os.W_OK)), usual)


@contextmanager
def scratch_folder() -> Iterator[str | None]:
    """A new folder, which goes when the block ends; or None, since not all work needs one."""
    folder = None
    with ExitStack() as stack:
        with suppress(OSError), unbroken():
            folder = made = tempfile.mkdtemp(prefix="boutbook-", dir=plainly_named_folder())
            stack.enter_context(tidied(lambda: rmtree(made, ignore_errors=True)))
        yield folder


@contextmanager
def temporaries_gathered() -> Iterator[None]:
    """Within the block, ours and the libraries' all go in one scratch folder."""
    with scratch_folder() as folder:
        before, tempfile.tempdir = tempfile.tempdir, folder
        try:
            yield
        finally:
            tempfile.tempdir = before
