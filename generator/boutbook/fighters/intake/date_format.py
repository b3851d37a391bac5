"""The date and time part of ECMA-376 number format codes."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import cache
lazy from locale import windows_locale

lazy from babel import Locale, UnknownLocaleError, dates

from ...load.language import Language
from .format_tokens import NumberFormatError, Token, TokenKind

SHORT_DATE = "[$-x-shortdate]d"
"""Stands for the built-in format that follows the computer's regional settings."""

_SHORT_DATE_TAG = "x-shortdate"
_LONG_DATE_TAGS = ("f800", "x-sysdate")
_SYSTEM_TAGS = (_SHORT_DATE_TAG, *_LONG_DATE_TAGS, "f400", "x-systime")
_UNIT_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY_SECONDS = 86_400
_LEAP_DAY_1900 = 60
"""The serial number of 29 February 1900, which exists only in spreadsheets."""


def is_date_format(tokens: Sequence[Token]) -> bool:
    return any(token.kind is TokenKind.DATE for token in tokens)


def to_serial(moment: datetime, *, is_1904: bool) -> float:
    """Return the number that a workbook stores for a `moment` after February 1900."""
    epoch = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)
    return (moment.replace(tzinfo=None) - epoch) / timedelta(days=1)


def format_date(
    serial: float, tokens: Sequence[Token], language: Language, *, is_1904: bool
) -> str:
    """Return `serial`, a count of days, as the date or time that `tokens` describe."""
    if not 0 <= serial < 10**7:
        raise NumberFormatError("it is outside the range of dates and times")
    tag = next((token.text.lower() for token in tokens if token.kind is TokenKind.LOCALE), "")
    codes = [token.text.lower() for token in tokens if token.kind is TokenKind.DATE]
    placeholders = "".join(token.text for token in tokens if token.kind is TokenKind.PLACEHOLDER)
    if placeholders.strip("0") or (placeholders and not any("s" in code for code in codes)):
        raise NumberFormatError("it has both date codes and digit placeholders")
    scale: int = 10 ** len(placeholders)
    seconds, subseconds = divmod(int(serial * _DAY_SECONDS * scale + 0.5), scale)
    subsecond_digits = iter(str(subseconds).zfill(len(placeholders)))

    def format_day(pattern: str) -> str:
        day = _to_date(seconds // _DAY_SECONDS, is_1904=is_1904)
        return str(dates.format_date(day, pattern, _get_locale(tag, language)))

    def format_code(index: int) -> str:
        code = codes[index]
        if code.startswith("["):
            return str(seconds // _UNIT_SECONDS[code[1]]).zfill(len(code) - 2)
        if "/" in code:
            return code.upper().split("/")[seconds % _DAY_SECONDS >= _DAY_SECONDS / 2]
        if code[0] == "h":
            hour = seconds // 3600 % 24
            is_12_hour = any("/" in other for other in codes)
            return str((hour % 12 or 12) if is_12_hour else hour).zfill(len(code[:2]))
        if code[0] == "s" or _is_minute(codes, index):
            return str(seconds // _UNIT_SECONDS[code[0]] % 60).zfill(len(code[:2]))
        if tag == _SHORT_DATE_TAG:
            pattern = _get_locale(tag, language).date_formats["short"].pattern
            return format_day(re.sub("y+", "yyyy", pattern))
        # CLDR ends abbreviations with a full stop, and spreadsheets don't.
        return format_day(_to_cldr_pattern(code, codes)).removesuffix(".")

    if tag in _LONG_DATE_TAGS:
        return format_day("full")
    code_texts = map(format_code, range(len(codes)))
    parts = []
    for token in tokens:
        if token.kind is TokenKind.DATE:
            parts.append(next(code_texts))
        elif token.kind is TokenKind.PLACEHOLDER:
            parts.append(next(subsecond_digits))
        elif token == (TokenKind.MARK, "/"):
            parts.append(_get_date_separator(_get_locale(tag, language)))
        elif token.kind.is_printed:
            parts.append(token.text)
    return "".join(parts)


def _get_date_separator(locale: Locale) -> str:
    match = re.search("[-./]", locale.date_formats["short"].pattern)
    return match[0] if match else "/"


def _is_minute(codes: Sequence[str], index: int) -> bool:
    """`m` and `mm` are minutes after hours or before seconds, and otherwise the month."""
    previous, following = "".join(codes[:index][-1:]), "".join(codes[index + 1 :][:1])
    return codes[index] in ("m", "mm") and ("h" in previous or "s" in following)


def _to_cldr_pattern(code: str, codes: Sequence[str]) -> str:
    if code[0] == "y":
        return "yy" if len(code) <= 2 else "yyyy"
    if code[0] == "d":
        return code if len(code) <= 2 else "E" * len(code[:4])
    # Some languages inflect a month's name after a day number.
    return ("M" if "d" in codes or "dd" in codes else "L") * (len(code) if len(code) <= 5 else 4)


def _to_date(day_count: int, *, is_1904: bool) -> date:
    if is_1904:
        ordinal = date(1904, 1, 1).toordinal() + day_count
    else:
        ordinal = date(1899, 12, 31).toordinal() + day_count - (day_count > _LEAP_DAY_1900)
    if ordinal > date.max.toordinal() or (not is_1904 and day_count in (0, _LEAP_DAY_1900)):
        raise NumberFormatError("it is outside the range of dates")
    return date.fromordinal(ordinal)


@cache
def _get_locale(tag: str, language: Language) -> Locale:
    """Return the locale of a code's `[$-tag]`: a Windows locale ID or a language tag."""
    if not tag or tag in _SYSTEM_TAGS:
        return language.locale
    name = tag.replace("-", "_")
    if re.fullmatch("[0-9a-f]{3,8}", tag):
        # The high bytes select the numerals and the calendar. 0 and 1 are Western and Gregorian.
        options, locale_id = divmod(int(tag, 16), 0x10000)
        name = "" if options & ~0x0101 else windows_locale.get(locale_id, "")
    try:
        return Locale.parse(name)
    except (UnknownLocaleError, ValueError) as error:
        raise NumberFormatError(f"the locale or calendar {tag} is not supported") from error
