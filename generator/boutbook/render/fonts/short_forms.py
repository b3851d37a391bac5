"""A name for a place that is too small for some names, shortened so that a reader can tell."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from .typefaces import SMALLEST, Typefaces


@lru_cache(maxsize=256)
def shortened(typefaces: Typefaces, name: str, width: float, lines: int = 1) -> tuple[str, ...]:
    """The lines of the fullest form that fits `width` millimetres, in Label at the smallest size.

    It has one line or two. Whatever is left out is marked by a full stop or an ellipsis.
    """

    def too_wide(line: str) -> bool:
        return typefaces.fit(line, width, SMALLEST, "Label").lines[0].width > width * 0.99

    def set_out(words: Sequence[str]) -> tuple[str, ...] | None:
        breaks = range(1, len(words)) if lines > 1 else ()
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in breaks)
        ways = [(" ".join(words),), *sorted(halves, key=lambda way: max(map(len, way)))]
        return next((way for way in ways if not any(map(too_wide, way))), None)

    if not (words := name.split()):
        return ()
    if way := next(filter(None, map(set_out, _forms(words))), None):
        return way
    starts = [f"{words[0][:length]}…" for length in range(len(words[0]) + 1)]
    return (starts[bisect_left(starts, True, lo=1, key=too_wide) - 1],)


def _forms(words: list[str]) -> Iterator[list[str]]:
    """The whole name, and then fewer and fewer of its words, with the rest as initials or not."""
    yield words
    for kept in range(len(words) - 1, 0, -1):
        yield [*words[:kept], "".join(f"{word[0]}." for word in words[kept:])]
        yield [*words[: kept - 1], f"{words[kept - 1]}…"]
