"""Single-precision floats, which mix with other numbers as C's do.

Two `f32`s give an `f32`, and so do an `f32` and an `int`, which is rounded first. An `f32` and a `float`
give a `float`. Comparisons are exact. mypy sees an `f32` as a `float`; the compiler tells them apart.
"""

import math
import struct
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeAlias

GREATEST_F32 = (2 - 2.0**-23) * 2.0**127
_SINGLE = struct.Struct("<f")


def round_to_single(number: float) -> float:
    """The nearest float32, as a plain float. Past the greatest it is an infinity."""
    try:
        rounded: float = _SINGLE.unpack(_SINGLE.pack(number))[0]
    except OverflowError:
        return math.copysign(math.inf, number)
    return rounded


def _rounding(in_double: Callable[[Any, Any], Any]) -> Callable[[float, Any], Any]:
    """A double has over twice the digits of a single, so rounding twice never changes + - * or /."""

    def operate(self: float, other: Any) -> Any:
        if type(other) is not Single:
            if not isinstance(other, int):
                return in_double(self, other)
            other = round_to_single(float(other))
        result = in_double(self, other)
        # A power may be complex.
        return float.__new__(Single, round_to_single(result)) if type(result) is float else result

    return operate


class Single(float):
    """The class of `f32`, under a name that mypy does not take for `float`."""

    __slots__ = ()

    def __new__(cls, value: Any = 0.0, /) -> Self:
        return float.__new__(cls, round_to_single(float(value)))

    __add__, __radd__ = _rounding(float.__add__), _rounding(float.__radd__)
    __sub__, __rsub__ = _rounding(float.__sub__), _rounding(float.__rsub__)
    __mul__, __rmul__ = _rounding(float.__mul__), _rounding(float.__rmul__)
    __truediv__, __rtruediv__ = _rounding(float.__truediv__), _rounding(float.__rtruediv__)
    __floordiv__, __rfloordiv__ = _rounding(float.__floordiv__), _rounding(float.__rfloordiv__)
    __mod__, __rmod__ = _rounding(float.__mod__), _rounding(float.__rmod__)
    __pow__, __rpow__ = _rounding(float.__pow__), _rounding(float.__rpow__)  # type: ignore[assignment]

    def __divmod__(self, other: float) -> tuple[float, float]:
        return self // other, self % other

    def __rdivmod__(self, other: float) -> tuple[float, float]:
        return other // self, other % self

    def __neg__(self) -> float:
        return float.__new__(Single, float.__neg__(self))

    def __pos__(self) -> float:
        return self

    def __abs__(self) -> float:
        return float.__new__(Single, float.__abs__(self))


if TYPE_CHECKING:
    f32: TypeAlias = float
else:
    f32 = Single
    f32.__name__ = f32.__qualname__ = "f32"
