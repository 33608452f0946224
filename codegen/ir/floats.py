"""The operators on floats: their values, what is known of their results, and which may not be finite.

A float's type bounds its size by a power of two. Rounding never carries a number past one of those.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Callable

from .expressions import Const, Expr, Op, const
from .expressions import Operator as O
from .scalars import FLOAT, SINGLE, Kind, Scalar, floating
from .values.float_ranks import Precision, precision

ZERO, ONE = const(0.0), const(1.0)
GREATEST_SINGLE = (2 - 2.0**-23) * 2.0**127
_ARITHMETIC = (O.ADD, O.SUB, O.MUL, O.TRUE_DIV)
_BOUNDED = {"sin": 0, "cos": 0, "tanh": 0, "asin": 1, "atan": 1, "acos": 2, "atan2": 2, "tan": 64}
_BOUNDED |= {"log": 10, "log10": 9, "rough_log": 10}
_WHOLE: dict[str, Callable[[float], int]] = {"floor": math.floor, "ceil": math.ceil, "trunc": math.trunc}
_TOTAL = ("sin", "cos", "tan", "atan", "tanh", *_WHOLE)
_RAISES_IN_PYTHON = ("exp", "sinh", "cosh")
"""Where these or a power pass the greatest float, Python raises. Other operators give an infinity."""


def is_single(known: Scalar) -> bool:
    return known.kind is Kind.FLOAT and known.within(SINGLE.low, SINGLE.high)


def precision_of(known: Scalar) -> Precision:
    return precision(is_single(known))


def rank(number: Expr, held: Scalar) -> Expr:
    """Its rank among the floats that `held` has. Unlike `op`, this keeps a constant and so its note."""
    return Op(O.RANK, (number, const(is_single(held))), precision_of(held).ranks)


def to_single(number: float) -> float:
    """As Firebird rounds. It raises past the greatest float32, even for what would round down to that."""
    if abs(number) > GREATEST_SINGLE:
        raise OverflowError
    rounded: float = struct.unpack("<f", struct.pack("<f", number))[0]
    return rounded


def _math(*args: float | str) -> float:
    *numbers, name = args
    assert isinstance(name, str)
    if name in _WHOLE:
        return math.copysign(_WHOLE[name](float(numbers[0])), float(numbers[0]))
    result: float = getattr(math, name.removeprefix("rough_"))(*numbers)
    return result


VALUES: dict[O, Callable[..., object]] = {
    O.TO_SINGLE: to_single,
    O.POWER: math.pow,
    O.RANK: lambda number, is_single: precision(is_single).rank(number),
    O.OF_RANK: lambda number, is_single: precision(is_single).float_of(number),
    O.MATH: _math,
    O.IS_FINITE: math.isfinite,
}


def type_of(which: O, args: tuple[Expr, ...]) -> Scalar | None:
    """None for an operator that gives no float, and no float's rank."""
    if which in (O.RANK, O.OF_RANK):
        assert isinstance(args[1], Const)
        return precision(args[1].value).ranks if which is O.RANK else precision(args[1].value).scalar
    if which is O.TO_FLOAT:
        number = args[0].type
        bits = max(-number.low, number.high).bit_length() if number.kind is Kind.INT else FLOAT.high
        return floating(bits, is_single=bits <= -SINGLE.low)
    if not args or args[0].type.kind is not Kind.FLOAT:
        return None
    first = args[0].type.or_null(False)
    match which, args:
        case (O.MUL, (_, Const(1.0 | -1.0))) | (O.ABS | O.INT_IF | O.NOT_INT, _):
            return first
        case O.ADD | O.SUB, (_, other):
            return floating(max(first.high, other.type.high) + 1)
        case O.MUL, (_, other):
            return floating(first.high + other.type.high)
        case O.TRUE_DIV, (_, Const(float(divisor))) if divisor:
            return floating(first.high - math.frexp(divisor)[1] + 1)
        case O.SQRT, _:
            return floating((first.high + 1) // 2)
        case O.TO_SINGLE, _:
            return floating(min(first.high, SINGLE.high), is_single=True)
        case O.POWER, (_, exponent) if exponent.type.kind is Kind.INT and (
            exponent.type.low >= 0 or args[0] == Const(2.0, first)
        ):
            return floating(first.high * exponent.type.high)
        case O.MATH, (*_, Const(str(name))):
            return first if name in _WHOLE else floating(_BOUNDED.get(name, FLOAT.high))
    return FLOAT if which in (O.TRUE_DIV, O.POWER) else None


def may_overflow(expr: Op, *, infinity: bool) -> bool:
    """Whether Firebird may raise at an operator that gives a float.

    That includes one whose operands were checked by an earlier statement, so that it is never moved above
    the check. Without `infinity`, only what Python too raises at this very place counts.
    """
    which, is_unbounded = expr.operator, expr.type.high >= FLOAT.high
    name = getattr(expr.args[-1], "value", "") if which is O.MATH else ""
    if which is O.POWER or name in _RAISES_IN_PYTHON:
        return is_unbounded
    if not infinity:
        return False
    if which is O.TO_SINGLE:
        return expr.type.high >= SINGLE.high and not is_single(expr.args[0].type)
    if which is O.SQRT:
        return not is_never_negative(expr.args[0])
    if which is O.MATH:
        return name not in _TOTAL
    return which in _ARITHMETIC and is_unbounded and not is_negation(expr)


def is_negation(expr: Expr) -> bool:
    """`-x` is `x * -1.0`, since `0 - x` would lose the sign of a zero."""
    match expr:
        case Op(O.MUL, (_, Const(float(factor)))):
            return factor == -1
    return False


def is_never_negative(expr: Expr) -> bool:
    """Whether a float's very form shows that it is not below zero, as that of a sum of squares does."""
    match expr:
        case Const(float(number)):
            return number >= 0
        case Op(O.MUL, (left, right)) if left == right:
            return True
        case Op(O.POWER, (_, Const(int(exponent)))) if exponent % 2 == 0:
            return True
        case Op(O.ADD | O.MUL | O.TRUE_DIV, args):
            return all(map(is_never_negative, args))
        case Op(O.TO_SINGLE | O.INT_IF | O.NOT_INT, (inner, *_)):
            return is_never_negative(inner)
        case Op(O.TO_FLOAT, (number,)):
            return number.type.kind is Kind.INT and number.type.low >= 0
    return isinstance(expr, Op) and expr.operator in (O.ABS, O.SQRT)
