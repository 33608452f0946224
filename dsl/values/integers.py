"""Sized integers, and C's division.

A name such as `i32` does two jobs. As an annotation it promises a range, which Firebird enforces.
Called, it wraps a value into that range. Values are always plain `int`s, and mypy sees them so.
"""

from typing import TYPE_CHECKING, ClassVar, TypeAlias

import attrs


@attrs.frozen
class Range:
    """Promises that an integer is from `low` to `high`, both included: `Annotated[int, Range(0, 319)]`."""

    low: int
    high: int


class SizedInteger:
    """Base of the sized types. It has no instances."""

    low: ClassVar[int]
    high: ClassVar[int]
    unit: ClassVar[str | None]


def _sized(name: str, bits: int, *, signed: bool, unit: str | None = None) -> type:
    mask = (1 << bits) - 1
    low = -(1 << bits - 1) if signed else 0

    def wrap(_: type, value: int) -> int:
        return (value - low & mask) + low

    return type(name, (SizedInteger,), {"__new__": wrap, "low": low, "high": low + mask, "unit": unit})


if TYPE_CHECKING:
    i8: TypeAlias = int
    u8: TypeAlias = int
    i16: TypeAlias = int
    u16: TypeAlias = int
    i32: TypeAlias = int
    u32: TypeAlias = int
    Fixed: TypeAlias = int
    Angle: TypeAlias = int
else:
    i8 = _sized("i8", 8, signed=True)
    u8 = _sized("u8", 8, signed=False)
    i16 = _sized("i16", 16, signed=True)
    u16 = _sized("u16", 16, signed=False)
    i32 = _sized("i32", 32, signed=True)
    u32 = _sized("u32", 32, signed=False)
    Fixed = _sized("Fixed", 32, signed=True, unit="Fixed")
    Angle = _sized("Angle", 32, signed=False, unit="Angle")


def cdiv(dividend: int, divisor: int) -> int:
    """Divide as C does, rounding toward zero."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def cmod(dividend: int, divisor: int) -> int:
    """The remainder that goes with `cdiv`: it has the dividend's sign."""
    remainder = abs(dividend) % abs(divisor)
    return -remainder if dividend < 0 else remainder
