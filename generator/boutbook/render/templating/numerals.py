"""Numbers as they are printed. Pages get them through `Grammar`, in the game's language."""

from functools import cache

from unicode_rbnf import RbnfEngine

from ...load.arithmetic import remove_float_error, round_number

_MOST_SPELT = 100


def number(value: float) -> str:
    """A number as a book prints it: a true minus, halves and quarters, or else one decimal."""
    whole, part = divmod(remove_float_error(abs(value)), 1)
    fraction = {0.25: "¼", 0.5: "½", 0.75: "¾"}.get(part)
    text = f"{int(whole) or ''}{fraction}" if fraction else tenths(abs(value)).removesuffix(".0")
    return f"−{text}" if value < 0 and text != "0" else text


def tenths(value: float) -> str:
    """Always to one decimal, so that a column of averages lines up. A half goes away from 0."""
    return f"{round_number(value, 1):.1f}".replace("-", "−")


def percent(chance: float) -> str:
    """To the nearest whole one; but only what is sure or impossible is 100 or 0."""
    whole = int(round_number(chance * 100))
    return f"{'<1' if 0 == whole < chance else '>99' if whole == 100 and chance < 1 else whole}%"


def signed(value: float) -> str:
    return number(value) if value <= 0 else f"+{number(value)}"


def plus(value: float) -> str:
    """A modifier to follow something else: " + 3", " − 1", or nothing for 0."""
    return f" {'+' if value > 0 else '−'} {number(abs(value))}" if value else ""


def counted(value: float, singular: str, plural: str | None = None) -> str:
    """In English, for the terminal."""
    return f"{number(value)} {singular if value == 1 else plural or singular + 's'}"


@cache
def number_words(code: str) -> tuple[str, ...]:
    """Those up to a hundred, each at its own index. Some languages have none."""
    if code not in RbnfEngine.get_supported_languages():
        return ()
    engine = RbnfEngine.for_language(code)
    return tuple(engine.format_number(n).text.replace("\u00ad", "") for n in range(_MOST_SPELT + 1))
