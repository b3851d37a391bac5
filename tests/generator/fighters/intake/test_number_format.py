"""Number format codes. The expected texts follow ECMA-376 part 1, section 18.8.31."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boutbook.fighters.intake.date_format import SHORT_DATE
from boutbook.fighters.intake.format_tokens import NumberFormatError
from boutbook.fighters.intake.number_format import format_number, format_text
from boutbook.load.language import Language

JANUARY_3 = 46025
"""The serial number of Saturday 3 January 2026."""
ACCOUNTING = '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)'


@pytest.mark.parametrize(
    ("code", "value", "expected"),
    [
        ("General", 0.1 + 0.2, "0.3"),
        ("General", 1 / 3, "0.333333333"),
        ("General", -1200, "-1200"),
        ('General" gp"', 3, "3 gp"),
        ("0", 2.5, "3"),
        ("0.00", 1.005, "1.01"),
        ("0.0", -0.001, "0.0"),
        ("0.0#", 2, "2.0"),
        ("0.##", 2, "2"),
        ("#.##", 0.5, ".5"),
        ("000", 7, "007"),
        ("000-0000", 5551234, "555-1234"),
        ("#,##0", 1234567, "1,234,567"),
        ('0.0,,"M"', 1234567, "1.2M"),
        ("0%", 0.25, "25%"),
        ('0"%"', 25, "25%"),
        ("+0;-0;0", 2, "+2"),
        ("+0;-0;0", -2, "-2"),
        ('+0;-0;"none"', 0, "none"),
        ("0;-0;;@", 0, ""),
        (r"0\+", 4, "4+"),
        ("[Red]0", -4, "-4"),
        ('[=1]0" card";0" cards"', 1, "1 card"),
        ('[=1]0" card";0" cards"', 2, "2 cards"),
        ("[<0](0);0", -2, "(2)"),
        ("# ?/?", 1.5, "1 1/2"),
        ("# ?/?", 0.25, "1/4"),
        ("# ?/?", 0.99999, "1"),
        ("?/?", 1.5, "3/2"),
        ("?/10", 0.5, "5/10"),
        ('"$"#,##0.00', -1234.5, "-$1,234.50"),
        (r"0.00\ [$€-407]", 3, "3.00 €"),
        (ACCOUNTING, -3, "$(3.00)"),
        (ACCOUNTING, 0, "$-"),
        ("0.00E+00", 12345, "1.23E+04"),
        ("0.0E+0", 0.0999, "1.0E-1"),
        ("##0.0E+0", 12345, "12.3E+3"),
        ("m-d", JANUARY_3, "1-3"),
        ("d-mmm", JANUARY_3, "3-Jan"),
        ("dddd, mmmm d, yyyy", JANUARY_3, "Saturday, January 3, 2026"),
        (r"[$-407]d\. mmmm", JANUARY_3, "3. Januar"),
        ("m/d/yy h:mm", JANUARY_3 + 0.5, "1/3/26 12:00"),
        ("h:mm AM/PM", 13.5 / 24, "1:30 PM"),
        ("[h]:mm", 1.5, "36:00"),
        ("mm:ss.0", 86.4 / 86400, "01:26.4"),
    ],
)
def test_format_number_applies_code(code, value, expected):
    assert format_number(value, code, Language()) == expected


@pytest.mark.parametrize(
    ("tag", "code", "value", "expected"),
    [
        ("de", "General", 1.5, "1,5"),
        ("de", "#,##0.00", 1234.5, "1.234,50"),
        ("de", "dd/mm/yyyy", JANUARY_3, "03.01.2026"),
        ("ru", "d mmmm", JANUARY_3, "3 января"),
        ("en", SHORT_DATE, JANUARY_3, "1/3/2026"),
        ("en-GB", SHORT_DATE, JANUARY_3, "03/01/2026"),
    ],
)
def test_format_number_follows_language(tag, code, value, expected):
    assert format_number(value, code, Language(tag)) == expected


def test_format_number_uses_1904_date_system():
    assert format_number(JANUARY_3 - 1462, "yyyy-mm-dd", Language(), is_1904=True) == "2026-01-03"


@pytest.mark.parametrize(
    ("code", "value"),
    [("[DBNum1]0", 1), ("[$-1170401]yyyy", JANUARY_3), ("m-d", -1), ('0" gp', 1), ("0 d", 1)],
)
def test_format_number_raises_for_code_that_cannot_be_applied(code, value):
    with pytest.raises(NumberFormatError):
        format_number(value, code, Language())


@pytest.mark.parametrize(
    ("code", "expected"), [('@" gp"', "2d6 gp"), ("0.00", "2d6"), ("0;0;0;(@)", "(2d6)")]
)
def test_format_text_applies_only_text_section(code, expected):
    assert format_text("2d6", code) == expected


PIECES = [*'0#?.,/%;@15 "\\_*-', "E+", "General", "[<1]", "[h]", "m", "d", "s", "[$-407]", "AM/PM"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=8).map("".join),
    st.floats(allow_nan=False, allow_infinity=False),
)
def test_format_number_returns_text_or_raises_own_error_for_any_code(code, value):
    try:
        text = format_number(value, code, Language())
    except NumberFormatError as error:
        text = str(error)
    assert isinstance(text, str)
