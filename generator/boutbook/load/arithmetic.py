"""Arithmetic for authors' expressions, with the results that decimal notation would give."""

import math
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from typing import Any

from .limits import MAX_DIGITS

_ROUNDING_MODES = {"common": ROUND_HALF_UP, "ceil": ROUND_CEILING, "floor": ROUND_FLOOR}
_CONTEXT = Context(prec=3 * MAX_DIGITS)
"""Precise enough for the largest number, rounded to the most decimal places."""


def remove_float_error[T](value: T) -> T | float:
    """Return 0.3 for 0.1 + 0.2. A float that is not that near a short decimal is unchanged."""
    if not isinstance(value, float) or value.is_integer():
        return value
    short = float(f"{value:.10g}")
    return short if math.isclose(short, value, rel_tol=1e-12) else value


def floor_divide(left: Any, right: Any) -> Any:
    """Return `left // right`, such that 1 // 0.1 is 10."""
    if isinstance(left, float) or isinstance(right, float):
        return remove_float_error(left / right) // 1
    return left // right


def compute_remainder(left: Any, right: Any) -> Any:
    """Return `left % right`, such that 1 % 0.1 is 0."""
    remainder = left % right
    if isinstance(remainder, float) and remove_float_error(left / right).is_integer():
        return 0.0
    return remainder


def round_number(value: float, precision: int = 0, method: str = "common") -> float:
    """Jinja's `round` filter, but a half is rounded away from zero: 2.5 to 3, -2.5 to -3.

    `precision` is the number of decimal places, and `method` is "common", "ceil" or "floor".
    """
    if method not in _ROUNDING_MODES:
        raise ValueError(f'round\'s method is "{method}", but must be "common", "ceil" or "floor"')
    if not math.isfinite(value):
        return value
    exact = Decimal(value if isinstance(value, int) else repr(remove_float_error(float(value))))
    rounded = exact.quantize(Decimal(1).scaleb(-precision), _ROUNDING_MODES[method], _CONTEXT)
    # Adding 0.0 turns -0.0 into 0.0.
    return int(rounded) if isinstance(value, int) and method == "common" else float(rounded) + 0.0
