"""The scales of decimals: moving a value to another, and rounding it on the way."""

from __future__ import annotations

from decimal import Decimal

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core.context import Context
from ..core.refusals import RefusalError, unsupported
from ..core.values import Value
from ..program import types
from . import any_decimals

ZERO = ir.const(Decimal(0))
UNKNOWN_SIGN = ir.Const(ZERO.value, ZERO.type, "unknown sign")
"""A second operand of SIGNED_LIKE: Python may have multiplied two ints, whose zero has no minus."""
OF_INTEGER = types.Decimal(19, 0, may_be_int=True)
"""An `int` where a Decimal may also be. Python keeps it an int, so it counts as not padded."""
ROUND_IT = 'round it: x.quantize(Decimal("0.01"), ROUND_HALF_UP), or round(x, 2)'


def number(expr: ir.Expr, *, is_padded: bool, is_loose: bool = False) -> Value:
    if expr.type.low > types.MAX_SCALE:
        raise RefusalError("scale", f"this has more than {types.MAX_SCALE} places", ROUND_IT)
    return Value(types.Decimal(expr.type.high, expr.type.low, is_padded, is_loose), (expr,))


def is_power_of_ten(value: Value) -> bool:
    power = getattr(value.parts[0], "value", None) if isinstance(value.type, types.Decimal) else None
    return isinstance(power, Decimal) and power.normalize().as_tuple().digits == (1,)


def unrounded_quotient() -> RefusalError:
    hint = "divide last, as in a * b / c, or round the quotient first, as in round(a / b, 10)"
    return RefusalError("scale", "a quotient must be rounded before it is used", hint)


def of_integer(expr: ir.Expr) -> Value:
    return number(padded_to(expr, 0), is_padded=True)


def unit(scale: int, count: int = 1) -> ir.Expr:
    """So many of the last place of a scale."""
    return ir.const(Decimal(f"{count}e{-scale}"))


def padded_to(expr: ir.Expr, scale: int) -> ir.Expr:
    """An integer, or a decimal that has no more places, with this scale."""
    if expr.type.kind is ir.Kind.DECIMAL and expr.type.low == scale:
        return expr
    if isinstance(expr, ir.Const) and isinstance(expr.value, int | Decimal):
        return ir.const(Decimal(f"{Decimal(expr.value):.{scale}f}"))
    return op(O.RESCALE, expr, scale)


def either(first: types.Decimal, second: types.Decimal) -> types.Decimal:
    scale = max(first.scale, second.scale)
    digits = max(each.digits - each.scale for each in (first, second)) + scale
    is_padded = first.is_padded and second.is_padded and first.scale == second.scale
    is_loose, may_be_int = first.is_loose or second.is_loose, first.may_be_int or second.may_be_int
    return types.Decimal(min(digits, ir.scalars.MAX_DIGITS), scale, is_padded, is_loose, may_be_int)


def fitted(cx: Context, value: Value, wanted: types.Decimal) -> Value:
    """A value in a place of the wanted scale. Places are never dropped unless the source says how."""
    if isinstance(value.type, types.AnyDecimal):
        return any_decimals.fitted(cx, value, wanted)
    given = value.type
    if not isinstance(given, types.Decimal):
        raise RefusalError("scale", "a quotient may have any number of places", ROUND_IT)
    if given.scale <= wanted.scale:
        return Value(wanted, (padded_to(value.expr, wanted.scale),))
    if isinstance(value.expr, ir.Const):
        short = padded_to(value.expr, wanted.scale)
        if isinstance(short, ir.Const) and short.value == value.expr.value:
            return Value(wanted, (short,))
    if not given.is_loose:
        raise RefusalError("scale", f"this has {given.scale} places, and only {wanted.scale} fit", ROUND_IT)
    whole = cx.share(value.expr)
    short = cx.share(op(O.CUT, whole, wanted.scale))
    cx.fail("OverflowError", f"a Decimal has more than {wanted.scale} places", when=op(O.NE, short, whole))
    return Value(wanted, (short,))


def rounded(cx: Context, value: Value, scale: int, mode: str) -> ir.Expr:
    """A decimal or a quotient with just this scale, by one of the decimal module's modes."""
    if mode not in _MODES:
        raise unsupported(f"rounding by {mode}", f"use one of {', '.join(_MODES)}")
    if isinstance(value.type, types.AnyDecimal):
        value = any_decimals.to_round(cx, value, scale)
    exact = (
        _with_sticky_digit(cx, value, scale, mode) if isinstance(value.type, types.Quotient) else value.expr
    )
    if exact.type.low <= scale:
        return padded_to(exact, scale)
    if mode in ("ROUND_HALF_UP", "ROUND_DOWN"):
        return op(O.RESCALE if mode == "ROUND_HALF_UP" else O.CUT, exact, scale)
    exact = cx.share(exact, "exact")
    inward, half = op(O.CUT, exact, scale), unit(scale + 1, 5)
    if mode.startswith("ROUND_HALF"):
        # A tie goes inward when it lies half a unit beyond a multiple of one unit, or for even of two.
        halved = op(O.CUT, op(O.MUL, exact, unit(1, 5)), scale)
        multiple = op(O.MUL, halved, unit(0, 2)) if mode == "ROUND_HALF_EVEN" else inward
        is_tie = op(O.EQ, op(O.ABS, op(O.SUB, exact, multiple)), half)
        return op(O.IF_ELSE, is_tie, inward, op(O.RESCALE, exact, scale))
    inward = cx.share(inward, "inward")
    result = inward
    if mode != "ROUND_FLOOR":
        result = op(O.IF_ELSE, op(O.GT, exact, inward), op(O.ADD, inward, unit(scale)), result)
    if mode != "ROUND_CEILING":
        result = op(O.IF_ELSE, op(O.LT, exact, inward), op(O.SUB, inward, unit(scale)), result)
    return result


def _with_sticky_digit(cx: Context, quotient: Value, scale: int, mode: str) -> ir.Expr:
    """A decimal that rounds as the quotient does: one more place, and another for any remainder."""
    if mode in ("ROUND_HALF_UP", "ROUND_DOWN"):
        return op(O.DIVIDE, *quotient.parts, scale + (mode == "ROUND_HALF_UP"))
    dividend, divisor = cx.shared(quotient).parts
    near = cx.share(op(O.DIVIDE, dividend, divisor, scale + 1), "quotient")
    is_negative = op(O.NE, op(O.LT, dividend, ZERO), op(O.LT, divisor, ZERO))
    beyond = op(O.IF_ELSE, is_negative, unit(scale + 2, -1), unit(scale + 2))
    is_exact = op(O.EQ, op(O.MUL, near, divisor), dividend)
    return op(O.SIGNED_LIKE, op(O.ADD, near, op(O.IF_ELSE, is_exact, unit(scale + 2, 0), beyond)), near)


_MODES = (
    "ROUND_HALF_EVEN",
    "ROUND_HALF_UP",
    "ROUND_HALF_DOWN",
    "ROUND_DOWN",
    "ROUND_UP",
    "ROUND_FLOOR",
    "ROUND_CEILING",
)
