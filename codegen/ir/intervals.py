"""The range of each integer operator's result, given the ranges of its operands.

A result that is used fits 64 bits, or Firebird has raised; so every range is cut to that.
"""

from collections.abc import Callable, Iterable

from .expressions import Operator
from .scalars import MAX64, MIN64, Scalar, integer


def truncated_quotient(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def _spanning(values: Iterable[int]) -> Scalar:
    ends = [min(max(value, MIN64), MAX64) for value in values]
    return integer(min(ends), max(ends))


def _corners(function: Callable[[int, int], int], a: Scalar, others: Iterable[int]) -> Scalar:
    return _spanning(function(x, y) for y in others for x in (a.low, a.high))


def _divisors(b: Scalar) -> list[int]:
    """The divisors at which a quotient is most extreme."""
    return [d for d in (b.low, b.high, -1, 1) if d and b.low <= d <= b.high] or [1]


def _counts(b: Scalar) -> list[int]:
    return [min(max(count, 0), 64) for count in (b.low, b.high)]


def _floor_mod(a: Scalar, b: Scalar) -> Scalar:
    high = max(b.high - 1, 0)
    return integer(min(b.low + 1, 0), min(high, a.high) if a.low >= 0 else high)


def _trunc_mod(a: Scalar, b: Scalar) -> Scalar:
    bound = max(abs(b.low), abs(b.high), 1) - 1
    return integer(max(min(a.low, 0), -bound), min(max(a.high, 0), bound))


def _any_bits(a: Scalar, b: Scalar) -> Scalar:
    """Every value that has no more bits than the operands."""
    bits = max((~end if end < 0 else end).bit_length() for end in (a.low, a.high, b.low, b.high))
    return integer(0 if a.low >= 0 and b.low >= 0 else -(1 << bits), (1 << bits) - 1)


def _bit_and(a: Scalar, b: Scalar) -> Scalar:
    masks = [each.high for each in (a, b) if each.low >= 0]
    return integer(0, min(masks)) if masks else _any_bits(a, b)


def _abs(a: Scalar) -> Scalar:
    return _spanning((max(a.low, -a.high, 0), max(abs(a.low), abs(a.high))))


def _wrap(a: Scalar, low: Scalar, high: Scalar) -> Scalar:
    return a.or_null(False) if a.within(low.low, high.high) else integer(low.low, high.high)


def _index(index: Scalar, length: Scalar) -> Scalar:
    inside = integer(0, max(length.high - 1, 0))
    return index.meet(inside) if index.low >= 0 else inside


RULES: dict[Operator, Callable[..., Scalar]] = {
    Operator.ADD: lambda a, b: _spanning((a.low + b.low, a.high + b.high)),
    Operator.SUB: lambda a, b: _spanning((a.low - b.high, a.high - b.low)),
    Operator.MUL: lambda a, b: _corners(int.__mul__, a, (b.low, b.high)),
    Operator.FLOOR_DIV: lambda a, b: _corners(int.__floordiv__, a, _divisors(b)),
    Operator.TRUNC_DIV: lambda a, b: _corners(truncated_quotient, a, _divisors(b)),
    Operator.FLOOR_MOD: _floor_mod,
    Operator.TRUNC_MOD: _trunc_mod,
    Operator.SHL: lambda a, b: _corners(int.__lshift__, a, _counts(b)),
    Operator.SHR: lambda a, b: _corners(int.__rshift__, a, _counts(b)),
    Operator.BIT_AND: _bit_and,
    Operator.BIT_OR: _any_bits,
    Operator.BIT_XOR: _any_bits,
    Operator.ABS: _abs,
    Operator.MIN: lambda a, b: integer(min(a.low, b.low), min(a.high, b.high)),
    Operator.MAX: lambda a, b: integer(max(a.low, b.low), max(a.high, b.high)),
    Operator.WRAP: _wrap,
    Operator.INDEX: _index,
}


def may_overflow(result: Scalar) -> bool:
    """Whether a result's range was cut, so that the true value may not fit 64 bits."""
    return result.low == MIN64 or result.high == MAX64
