"""ECMA-376 number format codes, which say how a spreadsheet displays a value."""

import operator
import re
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...load.language import Language
from .date_format import format_date, is_date_format
from .format_tokens import NumberFormatError, Token, TokenKind, split_sections

GENERAL = "General"

_GENERAL_DIGITS = 10
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "?": " ", "#": ""}
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_FRACTION_SHAPE = re.compile(r"(?:(?P<whole>9[9,]*)L+)?(?P<top>9+)L*/L*(?P<bottom>9+|N[9N]*)")
_SHAPE_LETTERS = {TokenKind.PLACEHOLDER: "9", TokenKind.DIGIT: "N"}
_IMPLICIT_CONDITIONS = {1: ("",), 2: (">=0", ""), 3: (">0", "<0", "")}


class _Section(NamedTuple):
    tokens: Sequence[Token]
    comparison: str
    """Empty for a section that takes any remaining value."""
    bound: float
    shows_minus: bool


def format_number(value: float, code: str, language: Language, *, is_1904: bool = False) -> str:
    """Return `value` as a spreadsheet set to `language` displays it with the format `code`.

    `is_1904` selects the workbook's date system. Raises `NumberFormatError` if `code` is invalid
    or unsupported, or can't display `value`.
    """
    for section in _get_number_sections(code):
        if not section.comparison or _COMPARISONS[section.comparison](value, section.bound):
            break
    else:
        raise NumberFormatError("none of its conditions matches")
    if is_date_format(section.tokens):
        signed = value if section.shows_minus else abs(value)
        return _strip_padding(format_date(signed, section.tokens, language, is_1904=is_1904))
    # Spreadsheets keep 15 significant digits, so 1.005 rounds up.
    magnitude = Decimal(f"{abs(value):.15g}")
    text, is_zero = _format_magnitude(magnitude, section.tokens, language)
    text = _strip_padding(text)
    return f"-{text}" if text and value < 0 and section.shows_minus and not is_zero else text


def format_text(text: str, code: str) -> str:
    """Return `text` as the text section of the format `code` displays it."""
    sections = split_sections(code)
    if len(sections) < 4 and not _has_kind(sections[-1], TokenKind.TEXT):
        return text
    tokens = (token for token in sections[-1] if token.kind.is_printed)
    return "".join(
        text if token.kind in (TokenKind.TEXT, TokenKind.GENERAL) else token.text
        for token in tokens
    )


@cache
def _get_number_sections(code: str) -> list[_Section]:
    sections = [s for s in split_sections(code)[:3] if not _has_kind(s, TokenKind.TEXT)]
    sections = sections or split_sections(GENERAL)
    result: list[_Section] = []
    conditions = [
        next((token.text for token in tokens if token.kind is TokenKind.CONDITION), "")
        for tokens in sections
    ]
    for index, tokens in enumerate(sections):
        condition = conditions[index] or _IMPLICIT_CONDITIONS[len(sections)][index]
        bound_text = condition.lstrip("<>=")
        comparison, bound = condition.removesuffix(bound_text), float(bound_text or 0)
        # A section that only negative numbers reach writes its own sign.
        if comparison:
            is_negative = (comparison, bound) == ("<", 0) or (">" not in comparison and bound < 0)
        else:
            is_negative = index == 1 and (result[0].comparison, result[0].bound) == (">=", 0)
        result.append(_Section(tokens, comparison, bound, not is_negative))
    return result


def _has_kind(tokens: Sequence[Token], kind: TokenKind) -> bool:
    return any(token.kind is kind for token in tokens)


def _strip_padding(text: str) -> str:
    return re.sub(" +", " ", text).strip()


def _round_decimal(number: Decimal, decimal_count: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-decimal_count), context=_ROUNDING)


def _format_magnitude(
    number: Decimal, tokens: Sequence[Token], language: Language
) -> tuple[str, bool]:
    """Return the text for a non-negative `number`, and whether it was rounded to zero."""
    tokens = [token for token in tokens if token.kind.is_printed]
    number = number.scaleb(2 * sum(token.kind is TokenKind.PERCENT for token in tokens))
    if not _has_kind(tokens, TokenKind.PLACEHOLDER):
        general = _format_general(number).replace(".", language.decimal_mark)
        return "".join(general if t.kind is TokenKind.GENERAL else t.text for t in tokens), False
    if _has_kind(tokens, TokenKind.GENERAL):
        raise NumberFormatError("it has both General and digit placeholders")
    shape = "".join(
        token.text if token.kind is TokenKind.MARK else _SHAPE_LETTERS.get(token.kind, "L")
        for token in tokens
    )
    if match := _FRACTION_SHAPE.search(shape):
        return _format_fraction(number, tokens, match, language)
    if _has_kind(tokens, TokenKind.EXPONENT):
        return _format_scientific(number, tokens, language), not number
    # Each comma after the last placeholder divides by 1,000.
    for commas in reversed(list(re.finditer(r"(?<=9),++(?!9)", shape))):
        number = number.scaleb(-3 * len(commas[0]))
        del tokens[commas.start() : commas.end()]
    return _format_decimal(number, tokens, language)


def _format_general(number: Decimal) -> str:
    if number and not -9 <= number.adjusted() < 15:
        return f"{float(number):.6G}"
    decimal_count = max(0, _GENERAL_DIGITS - len(str(int(number))))
    return f"{_round_decimal(number, decimal_count).normalize():f}"


def _partition_at_point(tokens: Sequence[Token]) -> tuple[Sequence[Token], Sequence[Token] | None]:
    point = Token(TokenKind.MARK, ".")
    if point not in tokens:
        return tokens, None
    return tokens[: tokens.index(point)], tokens[tokens.index(point) + 1 :]


def _count_placeholders(tokens: Sequence[Token] | None) -> int:
    return sum(token.kind is TokenKind.PLACEHOLDER for token in tokens or ())


def _format_decimal(
    number: Decimal, tokens: Sequence[Token], language: Language
) -> tuple[str, bool]:
    integer_tokens, decimal_tokens = _partition_at_point(tokens)
    rounded = _round_decimal(number, _count_placeholders(decimal_tokens))
    integer_digits, _, decimal_digits = f"{rounded:f}".partition(".")
    text = _fill_integer(integer_digits.lstrip("0"), integer_tokens, language)
    if decimal_tokens is not None:
        digits = iter(decimal_digits.rstrip("0"))
        # LibreOffice omits a decimal mark that no digit follows, and Excel's is never intended.
        has_digits = decimal_digits.strip("0") or (TokenKind.PLACEHOLDER, "0") in decimal_tokens
        text += language.decimal_mark if has_digits or not decimal_digits else ""
        text += "".join(
            next(digits, _PADDING[t.text]) if t.kind is TokenKind.PLACEHOLDER else t.text
            for t in decimal_tokens
        )
    return text, not rounded


def _fill_integer(digits: str, tokens: Sequence[Token], language: Language) -> str:
    """Fill the placeholders from the right. The first one takes all the remaining `digits`."""
    indices = [index for index, token in enumerate(tokens) if token.kind is TokenKind.PLACEHOLDER]
    parts = [token.text for token in tokens]
    if not indices:
        return "".join(parts) + digits
    commas = [i for i in range(indices[0], indices[-1]) if tokens[i] == (TokenKind.MARK, ",")]
    for index in (*commas, *indices):
        parts[index] = ""
    for power in range(max(len(indices), len(digits))):
        index = indices[max(0, len(indices) - 1 - power)]
        digit = digits[-1 - power] if power < len(digits) else _PADDING[tokens[index].text]
        is_group_end = commas and power and power % 3 == 0 and digit.isdigit()
        parts[index] = digit + (language.group_mark if is_group_end else "") + parts[index]
    return "".join(parts)


def _format_scientific(number: Decimal, tokens: Sequence[Token], language: Language) -> str:
    index = next(i for i, token in enumerate(tokens) if token.kind is TokenKind.EXPONENT)
    integer_tokens, decimal_tokens = _partition_at_point(tokens[:index])
    # With several integer placeholders, the exponent is a multiple of their count.
    step, decimal_count = _count_placeholders(integer_tokens), _count_placeholders(decimal_tokens)
    exponent = number.adjusted() // step * step if step else number.adjusted() + 1
    if _round_decimal(number.scaleb(-exponent), decimal_count) >= 10**step:
        exponent += step or 1
    mantissa, _ = _format_decimal(number.scaleb(-exponent), tokens[:index], language)
    letter, plus = tokens[index].text[0], tokens[index].text[1].strip("-")
    digits = _fill_integer(str(abs(exponent)), tokens[index + 1 :], language)
    return f"{mantissa}{letter}{'-' if exponent < 0 else plus}{digits}"


def _format_fraction(
    number: Decimal, tokens: Sequence[Token], shape: re.Match[str], language: Language
) -> tuple[str, bool]:
    def join_text(start: int, end: int | None) -> str:
        return "".join(token.text for token in tokens[start:end])

    whole = int(number) if shape["whole"] else 0
    if shape["bottom"].startswith("N"):
        if not (digits := join_text(*shape.span("bottom"))).isdecimal():
            raise NumberFormatError(f'its denominator "{digits}" is not a number')
        denominator = int(digits)
        numerator = int(_round_decimal((number - whole) * denominator, 0))
    else:
        fraction = Fraction(number - whole).limit_denominator(10 ** len(shape["bottom"]) - 1)
        numerator, denominator = fraction.as_integer_ratio()
    text = f"{numerator}{join_text(shape.end('top'), shape.start('bottom'))}{denominator}"
    if shape["whole"]:
        whole, numerator = whole + numerator // denominator, numerator % denominator
        digits = str(whole) if whole or not numerator else ""
        whole_text = _fill_integer(digits, tokens[slice(*shape.span("whole"))], language)
        separator = join_text(shape.end("whole"), shape.start("top")) if whole_text.strip() else ""
        text = whole_text + (separator + text if numerator else "")
    prefix, suffix = join_text(0, shape.start()), join_text(shape.end(), None)
    return prefix + text + suffix, not (whole or numerator)
