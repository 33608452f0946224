"""`**`, `pow` and `math.pow`."""

from __future__ import annotations

import ast
import functools

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.floats import ONE, ZERO, is_never_negative

from ...checks import ints_as_floats
from ...core import arithmetic, expressions
from ...core.context import Context
from ...core.conversions import as_integer, coerce, is_integer, not_none
from ...core.refusals import RefusalError, unsupported
from ...core.values import NONE, Value, integer, real
from ...program import types
from ...support.numeric import integers
from .. import any_decimals, scales
from . import floats

_LONGEST_PRODUCT = 64


def power(cx: Context, base: Value, exponent: Value) -> Value:
    if floats.are_floats(base.type, exponent.type):
        return _of_floats(cx, base, exponent)
    is_decimal = isinstance(base.type, types.Decimal) or base.type == types.ANY_DECIMAL
    if not is_integer(exponent.type) or not (is_decimal or is_integer(base.type)):
        message = f"{types.describe(base.type)} ** {types.describe(exponent.type)} is not supported"
        hint = "a Decimal takes an int as its exponent: write float(x) ** float(y) for any other power"
        raise RefusalError("type", message, hint)
    count = as_integer(cx, exponent).expr
    if is_decimal:
        return _of_decimal(cx, cx.shared(base), count)
    factor = cx.share(as_integer(cx, base).expr, "base")
    if isinstance(count, ir.Const) and count.type.within(0, _LONGEST_PRODUCT):
        factors = [factor] * count.type.low or [ir.ONE]
        return integer(functools.reduce(functools.partial(op, O.MUL), factors))
    is_negated = _is_negated(count)
    count = cx.share(count, "exponent")
    if is_negated or count.type.high < 0:
        return _reciprocal(cx, factor, count)
    if count.type.low < 0:
        is_negative = op(O.LT, count, 0)
        by_zero = ir.all_of(op(O.EQ, factor, 0), is_negative)
        cx.fail("ZeroDivisionError", "zero to a negative power", when=by_zero)
        cx.fail("OverflowError", "a negative power is a float, which does not fit an int", when=is_negative)
    return _of_integers(cx, factor, count)


def _of_integers(cx: Context, base: ir.Expr, count: ir.Expr) -> Value:
    """The count is not negative."""
    return (
        integer(op(O.SHL, 1, count)) if base == ir.const(2) else floats.run(cx, integers.power, base, count)
    )


def _reciprocal(cx: Context, base: ir.Expr, count: ir.Expr) -> Value:
    """`10 ** -n` is taken to be a float, though Python gives an int if n is not positive."""

    def fraction() -> Value:
        return real(_raised(cx, op(O.TO_FLOAT, base), count, "ZeroDivisionError"))

    def whole() -> Value:
        return coerce(cx, _of_integers(cx, base, count), types.FLOAT)

    return fraction() if count.type.high < 0 else expressions.choose(cx, op(O.LT, count, 0), fraction, whole)


def _of_floats(cx: Context, base: Value, exponent: Value) -> Value:
    base, exponent = cx.shared(base, "base"), cx.shared(exponent, "exponent")
    a, b = floats.operands(cx, base, exponent)
    count = b
    if is_integer(exponent.type):
        whole = as_integer(cx, exponent).expr
        count = whole if base.type != types.F32 or whole.type.within(-(2**24), 2**24) else b
    number = _raised(cx, a, count, "ZeroDivisionError")
    return floats.result_of(ints_as_floats.int_if(cx, number, (base, a), (exponent, b)), base, exponent)


def _raised(cx: Context, base: ir.Expr, exponent: ir.Expr, error: str) -> ir.Expr:
    """The exponent is a float or an integer. `error` is what zero to a negative power raises."""
    match exponent:
        case ir.Const(float(number)) if number.is_integer() and abs(number) <= scalars.MAX32:
            exponent = ir.const(int(number))
    is_whole = exponent.type.kind is ir.Kind.INT
    if is_whole and exponent.type.low >= 0:
        return op(O.POWER, base, exponent)
    is_positive = is_never_negative(base)
    base, exponent = cx.share(base, "base"), cx.share(exponent, "exponent")
    is_negative = op(O.LT, exponent, 0 if is_whole else ZERO)
    if is_negative != ir.FALSE:
        cx.fail(error, "zero to a negative power", when=ir.all_of(op(O.EQ, base, ZERO), is_negative))
    if is_whole or (is_positive and isinstance(base, ir.Const)):
        return op(O.POWER, base, exponent)
    is_complex = ir.all_of(op(O.LT, base, ZERO), op(O.NE, floats.whole_below(exponent), exponent))
    if error == "ValueError":
        cx.fail(error, "math domain error", when=is_complex)
    else:
        cx.fail("OverflowError", "this power is complex, which does not fit a float", when=is_complex)
    # Firebird takes a negative base only with an exponent that is declared an integer.
    half = op(O.MUL, exponent, ir.const(0.5))
    is_odd = op(O.EQ, op(O.SUB, exponent, op(O.MUL, floats.whole_below(half), ir.const(2.0))), ONE)
    is_odd = ir.all_of(op(O.EQ, floats.whole_below(exponent), exponent), is_odd)
    size = op(O.POWER, op(O.ABS, base), exponent)
    if is_odd == ir.FALSE:
        return size
    sign = op(O.IF_ELSE, ir.all_of(op(O.IS_SIGNED, base), is_odd), ir.const(-1.0), ONE)
    return op(O.MUL, size, sign)


def _of_decimal(cx: Context, base: Value, count: ir.Expr) -> Value:
    if isinstance(count, ir.Const) and count.type.within(1, _LONGEST_PRODUCT):
        if not isinstance(base.type, types.Decimal):
            return any_decimals.power(cx, base, count.type.low)
        product = functools.reduce(
            functools.partial(arithmetic.binary, cx, ast.Mult()), [base] * count.type.low
        )
        return scales.number(product.expr, is_padded=False, is_loose=base.type.is_loose)
    if count.type.high < 0 or _is_negated(count):
        raise unsupported("a negative power of a Decimal", "divide by the positive power, and round that")
    count = cx.share(count, "exponent")
    # Trailing zeros would use up the digits, so they go, and the result has other places than Python's.
    number = cx.share(op(O.NORMALIZE, any_decimals.exact(base)), "base")
    is_undefined = ir.all_of(op(O.EQ, count, 0), op(O.EQ, number, any_decimals.ZERO))
    cx.fail("InvalidOperation", "zero to the power of zero", when=is_undefined)
    cx.fail("OverflowError", "a negative power does not fit a Decimal", when=op(O.LT, count, 0))
    result = floats.run(cx, integers.decimal_power, Value(types.ANY_DECIMAL, (number,)), count)
    return Value(result.type, (op(O.MUL, result.expr, op(O.TO_DECFLOAT, ir.ONE, ir.FALSE)),))


def _is_negated(count: ir.Expr) -> bool:
    return isinstance(count, ir.Op) and count.operator is O.SUB and count.args[0] == ir.ZERO


def built_in(cx: Context, base: Value, exp: Value, mod: Value = NONE) -> Value:
    """`pow`."""
    if mod.type == types.NOTHING:
        return arithmetic.binary(cx, ast.Pow(), base, exp)
    a, b, modulus = (cx.share(as_integer(cx, each).expr) for each in (base, exp, mod))
    cx.fail("ValueError", "pow() 3rd argument cannot be 0", when=op(O.EQ, modulus, 0))
    result = floats.run(cx, integers.power_modulo, a, b, modulus)
    return floats.checked(cx, result, "base is not invertible for the given modulus")


def of_math(cx: Context, x: Value, y: Value, /) -> Value:
    """`math.pow`."""
    base, y = floats.number_of(cx, x), not_none(cx, y)
    exponent = as_integer(cx, y).expr if is_integer(y.type) else floats.number_of(cx, y)
    return real(_raised(cx, base, exponent, "ValueError"))
