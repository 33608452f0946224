"""A float's mantissa and exponent, and exact remainders."""

import math

from .primitives import rough_log, whole_below

LEAST_EXPONENT = -1074
"""The least subnormal is two to this power."""
MANTISSA_BITS = 53
_LOG_2 = math.log(2)
_HALF_OF_GREATEST = (2 - 2.0**-52) * 2.0**1022


def frexp(x: float) -> tuple[float, int]:
    if not x:
        return x, 0
    exponent = math.floor(rough_log(abs(x)) / _LOG_2) + 1
    half = exponent >> 1  # The whole power may be too much for a float.
    fraction = x * 2.0**-half * 2.0 ** (half - exponent)
    if abs(fraction) >= 1:
        return fraction / 2, exponent + 1
    if abs(fraction) < 0.5:
        return fraction * 2, exponent - 1
    return fraction, exponent


def ldexp(x: float, shift: int) -> float:
    if not x:
        return x
    fraction, exponent = frexp(x)
    exponent += min(max(shift, -4000), 4000)
    if exponent < -1000:
        return fraction * 2.0 ** (exponent + 1000) * 2.0**-1000  # Only the last product is rounded.
    return fraction * 2 * 2.0 ** (exponent - 1)


def in_last_places(fraction: float, exponent: int) -> tuple[int, int]:
    """`fraction * 2 ** exponent` as a count of a float's last places, and the exponent of one of those."""
    last = max(exponent - MANTISSA_BITS, LEAST_EXPONENT)
    return int(fraction * 2.0 ** (exponent - last)), last


def mantissa_and_exponent(size: float) -> tuple[int, int]:
    """For a positive float, the integers that make it `mantissa * 2 ** exponent`."""
    fraction, exponent = frexp(size)
    return in_last_places(fraction, exponent)


def fmod(x: float, y: float) -> float:
    """By long division of the mantissas. `y` is not zero."""
    if abs(x) < abs(y):
        return x
    remainder, exponent = mantissa_and_exponent(abs(x))
    divisor, last = mantissa_and_exponent(abs(y))
    remainder %= divisor
    while exponent > last:
        bits = min(exponent - last, 63 - MANTISSA_BITS)
        remainder = (remainder << bits) % divisor
        exponent -= bits
    size = remainder * 2.0**last
    return -size if x < 0 else size


def modulo(x: float, y: float) -> float:
    """`x % y`."""
    remainder = fmod(x, y)
    if not remainder:
        return -0.0 if y < 0 else 0.0
    return remainder + y if (y < 0) != (remainder < 0) else remainder


def floor_quotient(x: float, y: float) -> float:
    """`x // y`."""
    remainder = fmod(x, y)
    quotient = (x - remainder) / y
    if remainder and (y < 0) != (remainder < 0):
        quotient -= 1
    if not quotient:
        return x / y * 0.0
    whole = whole_below(quotient)
    return whole + 1 if quotient - whole > 0.5 else whole


def is_close(a: float, b: float, relative: float, absolute: float) -> bool:
    if abs(b / 2 - a / 2) > _HALF_OF_GREATEST:  # Their difference would be infinite.
        return False
    difference = abs(b - a)
    return difference <= absolute or difference <= abs(relative * b) or difference <= abs(relative * a)
