"""The number formats that XLSX and XLS files refer to by ID without defining them."""

from ..date_format import SHORT_DATE
from ..number_format import GENERAL

_REGIONAL_CODES = {14: SHORT_DATE, 22: f"{SHORT_DATE} h:mm"}
_ACCOUNTING = "#,##0{0}_);(#,##0{0})"
_CURRENCY = "$#,##0{0}_);($#,##0{0})"
_CODES = {
    0: GENERAL,
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), _CURRENCY.format("")),
    **dict.fromkeys((7, 8), _CURRENCY.format(".00")),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    **dict.fromkeys((37, 38), _ACCOUNTING.format("")),
    **dict.fromkeys((39, 40), _ACCOUNTING.format(".00")),
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}


def get_format_code(format_id: int, defined_code: str | None) -> str | None:
    """Return the code of a format, or None if it displays every value as General does.

    `defined_code` is the workbook's own definition of `format_id`, if it has one. An unknown ID
    gives a code that can't be applied.
    """
    code = _REGIONAL_CODES.get(format_id) or defined_code
    if code is None:
        code = _CODES.get(format_id, f"[built-in format {format_id}]")
    return None if code.casefold() in ("", "general", "@") else code
