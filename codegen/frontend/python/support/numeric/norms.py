"""`math.hypot`, which CPython works out by itself, and not as the C library does.

It scales the coordinates to below 1, adds their squares to 1 while keeping what each step loses, and corrects
the root once. Python 3.12 changed how the losses are kept, and what is done for subnormals.
"""

import math
from typing import NamedTuple

from .binary import frexp

_SPLITTER = 2.0**27 + 1
_LEAST_NORMAL = 2.0**-1022


class Squares(NamedTuple):
    """A sum of squares under way. Each coordinate is divided by `unit`, and multiplied by `scale`."""

    is_recent: bool
    is_plain: bool
    unit: float
    scale: float
    total: float = 1.0
    first_loss: float = 0.0
    second_loss: float = 0.0
    third_loss: float = 0.0

    def excess(self) -> float:
        return self.total - 1.0 + (self.first_loss + self.second_loss + self.third_loss)


def no_squares(greatest: float, is_recent: bool) -> Squares:
    """`greatest` is the greatest size of a coordinate. `is_recent` asks for the steps of Python 3.12."""
    exponent = frexp(greatest)[1]
    if exponent >= -1023:
        return Squares(is_recent, False, 1.0, 2.0**-exponent)
    if is_recent:
        return Squares(True, False, _LEAST_NORMAL, 2.0 ** (-exponent - 1022))
    return Squares(False, True, greatest, 1.0)


def with_square(old: Squares, x: float, sign: float) -> Squares:
    """Dekker's method splits a number into halves whose products are exact."""
    spread = x * _SPLITTER
    high = spread - (spread - x)
    low = x - high
    square = sign * (x * x if old.is_recent or old.is_plain else high * high)
    total = old.total + square
    loss = old.total - total + square
    if old.is_plain:
        return old._replace(total=total, first_loss=old.first_loss + loss)
    if old.is_recent:
        rest = sign * (high * high - x * x + 2.0 * high * low + low * low)
        return old._replace(total=total, first_loss=old.first_loss + rest, second_loss=old.second_loss + loss)
    mixed, least = sign * 2.0 * high * low, sign * low * low
    second_total = total + mixed
    last_total = second_total + least if sign < 0 else second_total
    return old._replace(
        total=last_total,
        first_loss=old.first_loss + loss,
        second_loss=old.second_loss + (total - second_total + mixed),
        third_loss=old.third_loss + (second_total - last_total + least),
    )


def with_coordinate(old: Squares, x: float) -> Squares:
    return with_square(old, abs(x) / old.unit * old.scale, 1.0)


def root_of(squares: Squares) -> float:
    root = math.sqrt(squares.excess())
    if root and not squares.is_plain:
        root += with_square(squares, root, -1.0).excess() / (2.0 * root)
    return squares.unit * (root / squares.scale)
