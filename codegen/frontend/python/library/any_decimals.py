"""Decimals whose places are known only at run time: a bare `Decimal` annotation, and `Decimal(text)`.

They are DECFLOATs, which follow the same standard as Python's, with 34 digits where Python has 80. A result
that needs fewer was rounded by neither, and one that needs as many is an overflow. Rounding goes by way of
a NUMERIC, since a DECFLOAT's own depends on a setting of the session.
"""

from __future__ import annotations

import decimal

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Value
from ..program import types
from . import scales

ZERO = op(O.TO_DECFLOAT, ir.ZERO, ir.TRUE)
_QUOTIENT = types.AnyDecimal(is_quotient=True)


def _checked(expr: ir.Expr) -> Value:
    return Value(types.ANY_DECIMAL, (op(O.UNROUNDED, expr),))


def parsed(plain: Value) -> Value:
    """`Decimal(text)`, for text that has been checked and put in ASCII."""
    return _checked(op(O.TO_DECFLOAT, plain.expr, ir.TRUE))


def exact(value: Value) -> ir.Expr:
    """Any Decimal but a quotient, as a DECFLOAT."""
    if value.type == types.ANY_DECIMAL:
        return value.expr
    if not isinstance(value.type, types.Decimal):
        raise scales.unrounded_quotient()
    # As text, a zero has the minus that Python's has.
    number = op(O.TO_DECFLOAT, op(O.DIGITS, value.expr), ir.const(value.type.is_padded))
    return number if value.expr.type.high <= ir.scalars.SHORT_DIGITS + 1 else op(O.UNROUNDED, number)


def text_of(value: Value) -> Value:
    """For another conversion to read. It may have more trailing zeros than Python's has."""
    return Value(types.Str(), (op(O.DECFLOAT_TEXT, exact(value), ir.FALSE),))


def _is_signed(number: ir.Expr) -> ir.Expr:
    return op(O.EQ, op(O.SLICE, op(O.DECFLOAT_TEXT, number, ir.FALSE), 0, 1), ir.const("-"))


def binary(cx: Context, which: O | None, left: Value, right: Value, *, divides_exactly: bool) -> Value | None:
    for quotient, factor in ((left, right), (right, left)):
        if which is O.MUL and quotient.type == _QUOTIENT and scales.is_power_of_ten(factor):
            return Value(_QUOTIENT, (op(O.MUL, quotient.expr, op(O.NORMALIZE, exact(factor))),))
    if which in (O.ADD, O.SUB, O.MUL) or (which is O.TRUE_DIV and divides_exactly):
        return _checked(op(which, exact(left), exact(right)))
    if which not in (O.TRUE_DIV, O.FLOOR_DIV, O.FLOOR_MOD):
        return None
    dividend, divisor = cx.share(exact(left), "dividend"), cx.share(exact(right), "divisor")
    by_zero = op(O.EQ, divisor, ZERO)
    undefined = by_zero if which is O.FLOOR_MOD else ir.all_of(by_zero, op(O.EQ, dividend, ZERO))
    cx.fail("InvalidOperation", "division is undefined", when=undefined)
    if which is not O.FLOOR_MOD:
        cx.fail("DivisionByZero", "division by zero", when=by_zero)
    quotient = Value(_QUOTIENT, (op(O.TRUE_DIV, dividend, divisor),))
    if which is O.TRUE_DIV:
        return quotient
    whole = scales.number(scales.rounded(cx, quotient, 0, decimal.ROUND_DOWN), is_padded=True)
    if which is O.FLOOR_DIV:
        return Value(types.ANY_DECIMAL, (exact(whole),))
    size = op(O.ABS, op(O.SUB, dividend, op(O.UNROUNDED, op(O.MUL, exact(whole), divisor))))
    return _checked(op(O.MUL, size, op(O.TO_DECFLOAT, op(O.IF_ELSE, _is_signed(dividend), -1, 1), ir.TRUE)))


def power(cx: Context, base: Value, exponent: int) -> Value:
    """To a positive exponent. Unlike a product, a power of zero has no places."""
    number = cx.share(base.expr)
    result = number = cx.share(op(O.IF_ELSE, op(O.EQ, number, ZERO), op(O.NORMALIZE, number), number))
    for _ in range(exponent - 1):
        result = op(O.UNROUNDED, op(O.MUL, result, number))
    return Value(types.ANY_DECIMAL, (result,))


def signed(cx: Context, value: Value, which: O) -> Value:
    """`+x` or `-x`, which Python works out from a zero that has the same places."""
    number = cx.share(value.expr)
    result = op(which, op(O.ABS, op(O.MUL, number, ZERO)), number)
    return Value(value.type, (result,))


def _refuse_a_seeming_tie(cx: Context, quotient: ir.Expr, other: ir.Expr) -> None:
    """Rounding to 34 digits keeps a quotient on its side of a shorter number, unless it makes them equal."""
    unused = cx.temporary("unused", quotient.type)
    cx.emit(ir.If(op(O.EQ, quotient, other), (ir.Assign(unused, op(O.UNROUNDED, quotient), span=cx.span),)))


def comparable(cx: Context, left: Value, right: Value) -> tuple[ir.Expr, ir.Expr]:
    if right.type == _QUOTIENT != left.type:
        return comparable(cx, right, left)[::-1]
    if left.type != _QUOTIENT:
        return exact(left), exact(right)
    quotient, other = cx.share(left.expr), cx.share(exact(right))
    _refuse_a_seeming_tie(cx, quotient, other)
    return quotient, other


def _with_sign_of(number: ir.Expr, like: ir.Expr) -> ir.Expr:
    return op(O.SIGNED_LIKE, number, op(O.IF_ELSE, _is_signed(like), scales.unit(0, -1), scales.unit(0)))


def to_round(cx: Context, value: Value, scale: int) -> Value:
    """A NUMERIC that rounds to this scale as the value does: one more place, and another for all the rest."""
    number = cx.share(value.expr)
    near = cx.share(op(O.CUT, number, scale + 1), "near")
    kept = op(O.TO_DECFLOAT, near, ir.TRUE)
    if value.type == _QUOTIENT:
        _refuse_a_seeming_tie(cx, number, kept)
    beyond = op(O.IF_ELSE, op(O.LT, number, ZERO), scales.unit(scale + 2, -1), scales.unit(scale + 2))
    rest = op(O.IF_ELSE, op(O.EQ, number, kept), scales.unit(scale + 2, 0), beyond)
    return scales.number(_with_sign_of(op(O.ADD, near, rest), number), is_padded=False)


def fitted(cx: Context, value: Value, wanted: types.Decimal) -> Value:
    """The value in a place that has a scale. One with more places is an overflow."""
    if value.type == _QUOTIENT:
        raise RefusalError("scale", "a quotient may have any number of places", scales.ROUND_IT)
    number = cx.share(value.expr)
    return Value(wanted, (_with_sign_of(with_scale(cx, number, wanted.scale), number),))


def with_scale(cx: Context, number: ir.Expr, scale: int) -> ir.Expr:
    number = cx.share(number)
    short = cx.share(op(O.CUT, number, scale))
    is_cut = op(O.NE, op(O.TO_DECFLOAT, short, ir.TRUE), number)
    cx.fail("OverflowError", f"a Decimal has more than {scale} places", when=is_cut)
    return short
