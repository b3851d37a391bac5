"""Commands that we suggest, written so that they can be pasted into this system's shell."""

import re
import shlex
import sys
from collections.abc import Iterable


def as_typed(words: Iterable[str]) -> str:
    return " ".join(map(_for_windows if sys.platform == "win32" else _for_posix, words))


def _for_posix(word: str) -> str:
    return word if re.fullmatch(r"[\w./=-]+", word) else shlex.quote(word)


def _for_windows(word: str) -> str:
    """`cmd` knows no single quotes, and PowerShell makes a list of words with commas between."""
    if re.fullmatch(r"[\w./\\:=-]+", word):
        return word
    return '"{}"'.format(re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""'))
