"""Single SQL operations that Python has no name for. The compiler replaces these calls."""

import math


def whole_below(x: float) -> float:
    """C's floor, which gives a float."""
    return math.copysign(math.floor(x), x)


def rough_log(x: float) -> float:
    """The natural logarithm of a positive number, where its last bits do not matter."""
    return math.log(x)


def plain_integer(digits: str) -> int:
    """`int`, for text that is known to be at most 18 ASCII digits."""
    return int(digits)
