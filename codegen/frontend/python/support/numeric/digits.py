"""Exact conversion between floats and decimal digits.

Every float is a finite decimal, of at most 767 digits. These functions write it out in full, and then round
and compare it as text. Short numbers, as most are, take a quicker way.
"""

import math
from typing import Annotated, NamedTuple

from doomc.dsl import MaxLen

from .binary import LEAST_EXPONENT, MANTISSA_BITS, frexp, in_last_places, mantissa_and_exponent
from .primitives import plain_integer, rough_log

MOST_DIGITS = 800
"""No float, and no point halfway between two, has as many."""
Digits = Annotated[str, MaxLen(MOST_DIGITS + 20)]

_CHUNK = 10**9
_FIVES = tuple(5**n for n in range(15))
_TENS = tuple(float(10**n) for n in range(23))
"""Those that a float holds exactly."""
_SURE_DIGITS = 15
"""Two decimals of this many digits are never the same normal float."""
_LEAST_NORMAL = 1 << MANTISSA_BITS - 1
_LOG_10 = math.log(10)


class Number(NamedTuple):
    """`0.digits * 10 ** point`, with no zero at either end of the digits. So these order as tuples do."""

    point: int
    digits: Digits


ZERO = Number(-(10**6), "")


def times(digits: Digits, factor: int) -> Digits:
    """Long multiplication, by a factor of at most nine billion."""
    product: Digits = ""
    carry, end = 0, len(digits)
    while end > 0:
        start = max(end - 9, 0)
        carry += plain_integer(digits[start:end]) * factor
        product = str(carry % _CHUNK + _CHUNK)[1:] + product
        carry //= _CHUNK
        end = start
    return (str(carry) + product).lstrip("0")


def expansion(mantissa: int, exponent: int) -> Number:
    """`mantissa * 2 ** exponent`. To halve is to multiply by five and move the point."""
    digits: Digits = str(mantissa)
    left = abs(exponent)
    while left > 0:
        step = min(left, 33 if exponent > 0 else 14)
        digits = times(digits, 1 << step if exponent > 0 else _FIVES[step])
        left -= step
    return Number(len(digits) + min(exponent, 0), digits.rstrip("0"))


def exactly(size: float) -> Number:
    """A float that is not negative."""
    if not size:
        return ZERO
    mantissa, exponent = mantissa_and_exponent(size)
    return expansion(mantissa, exponent)


def halfway_above(mantissa: int, exponent: int) -> Number:
    return expansion(2 * mantissa + 1, exponent - 1)


def halfway_below(mantissa: int, exponent: int) -> Number:
    if mantissa == _LEAST_NORMAL and exponent > LEAST_EXPONENT:  # Floats are closer below a power of two.
        return expansion(4 * mantissa - 1, exponent - 2)
    return expansion(2 * mantissa - 1, exponent - 1)


def rounded_down(number: Number, count: int) -> Number:
    kept = number.digits[:count].rstrip("0")
    return Number(number.point, kept) if kept else ZERO


def rounded_up(number: Number, count: int) -> Number:
    kept = number.digits[:count].rstrip("9")
    if not kept:
        return Number(number.point + 1, "1")
    return Number(number.point, kept[:-1] + str(plain_integer(kept[-1:]) + 1))


def rounded(number: Number, count: int) -> Number:
    """To so many digits, with halves going to the even neighbour."""
    if count < 0:
        return ZERO
    rest = number.digits[count:]
    is_odd = count > 0 and rest == "5" and plain_integer(number.digits[count - 1 : count]) % 2 == 1
    return rounded_up(number, count) if rest > "5" or is_odd else rounded_down(number, count)


def shortest(size: float) -> Number:
    """The fewest digits that are read back as this float and, of those, the nearest to it."""
    if not size:
        return ZERO
    places = _SURE_DIGITS - 1 - math.floor(rough_log(size) / _LOG_10)
    if 0 <= places < len(_TENS):
        units = math.floor(size * _TENS[places] + 0.5)
        if units <= 10**_SURE_DIGITS and float(units) / _TENS[places] == size:
            return Number(len(str(units)) - places, str(units).rstrip("0"))
    mantissa, exponent = mantissa_and_exponent(size)
    number = expansion(mantissa, exponent)
    low, high = halfway_below(mantissa, exponent), halfway_above(mantissa, exponent)
    count = _SURE_DIGITS if mantissa >= _LEAST_NORMAL else 1
    while count < len(number.digits):
        down, up = rounded_down(number, count), rounded_up(number, count)
        # A tie is read as the float whose mantissa is even.
        down_will_do = down > low or (down == low and mantissa % 2 == 0)
        up_will_do = up < high or (up == high and mantissa % 2 == 0)
        if down_will_do and up_will_do:
            return rounded(number, count)
        if down_will_do or up_will_do:
            return down if down_will_do else up
        count += 1
    return number


def nearest_float(number: Number) -> float:
    """Makes an estimate, and steps from float to float until the number is between the halfway points."""
    if number.point < -323:
        return 0.0
    if number.point > 309:
        raise OverflowError("this number does not fit a float")
    leading = number.digits[:18]
    power = number.point - len(leading)
    estimate = float(plain_integer(leading))
    if len(leading) == len(number.digits) and estimate < 2**MANTISSA_BITS and abs(power) < len(_TENS):
        return estimate * _TENS[power] if power > 0 else estimate / _TENS[-power]
    fraction, exponent = frexp(estimate * rough_power_of_five(power))
    mantissa, exponent = in_last_places(fraction, exponent + power)
    while number > (high := halfway_above(mantissa, exponent)) or (number == high and mantissa % 2 == 1):
        mantissa += 1
        if mantissa == 2 * _LEAST_NORMAL:
            mantissa, exponent = _LEAST_NORMAL, exponent + 1
    while mantissa and (
        number < (low := halfway_below(mantissa, exponent)) or (number == low and mantissa % 2 == 1)
    ):
        if mantissa == _LEAST_NORMAL and exponent > LEAST_EXPONENT:
            mantissa, exponent = 2 * _LEAST_NORMAL, exponent - 1
        mantissa -= 1
    return mantissa * 2.0**exponent


def rough_power_of_five(power: int) -> float:
    """Within a few last places, and with no help from the C library."""
    result, left = 1.0, abs(power)
    while left > 0:
        step = min(left, len(_TENS) - 1)
        result *= _TENS[step] * 2.0**-step
        left -= step
    return result if power > 0 else 1 / result


def round_float(x: float, places: int) -> float:
    """`round(x, places)`."""
    if not x or places > -LEAST_EXPONENT:
        return x
    number = exactly(abs(x))
    size = nearest_float(rounded(number, number.point + max(places, -400)))
    return -size if x < 0 else size
