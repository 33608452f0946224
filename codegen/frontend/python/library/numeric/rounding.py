"""Rounds a float to decimal places, for `round` and for text."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.floats import ZERO

from ...checks import ints_as_floats
from ...core.context import Context
from ...core.conversions import as_integer, narrow
from ...core.refusals import unsupported
from ...core.values import Value, integer, real
from ...program import types
from ...support.numeric import digits, notation
from .. import scales
from . import floats

_EXACT_UNITS = 2**53
EXACT_PLACES = 22
"""10 ** 22 is the greatest power of ten that a float holds exactly."""
_HALF = ir.const(0.5)


def _units(cx: Context, size: ir.Expr, places: int) -> ir.Expr:
    """`size * 10 ** places` rounded half to even, for a float that is not negative.

    The product is itself rounded, so Dekker's method finds by how much, which settles a seeming tie.
    """

    def halves(x: ir.Expr) -> tuple[ir.Expr, ir.Expr]:
        spread = cx.share(op(O.MUL, x, ir.const(2.0**27 + 1)))
        high = cx.share(op(O.SUB, spread, op(O.SUB, spread, x)), "high")
        return high, op(O.SUB, x, high)

    size, power = cx.share(size), ir.const(10.0**places)
    product = cx.share(op(O.MUL, size, power), "product")
    error = op(O.SUB, ZERO, product)
    others = halves(power)
    for term in [op(O.MUL, a, b) for a in halves(size) for b in others]:
        error = op(O.ADD, error, term)
    error = cx.share(error, "error")
    below = cx.share(narrow(op(O.FLOOR, product), scalars.integer(0, _EXACT_UNITS)), "below")
    rest = op(O.SUB, product, op(O.TO_FLOAT, below))
    breaks_up = op(O.IF_ELSE, op(O.EQ, error, ZERO), _is_odd(below), op(O.GT, error, ZERO))
    is_up = op(O.IF_ELSE, op(O.EQ, rest, _HALF), breaks_up, op(O.GT, rest, _HALF))
    return op(O.ADD, below, op(O.IF_ELSE, is_up, 1, 0))


def _is_odd(number: ir.Expr) -> ir.Expr:
    return op(O.EQ, op(O.BIT_AND, number, 1), 1)


def round_float(cx: Context, value: Value, ndigits: Value) -> Value:
    """`round(value, ndigits)`. An f32 gives a float, as the nearest to the decimal is seldom an f32."""
    x = cx.share(value.expr)
    if ndigits.type == types.NOTHING:
        below = cx.share(op(O.FLOOR, x), "below")
        rest = cx.share(op(O.SUB, x, floats.whole_below(x)), "rest")
        is_up = op(O.IF_ELSE, op(O.EQ, rest, _HALF), _is_odd(below), op(O.GT, rest, _HALF))
        return integer(op(O.ADD, below, op(O.IF_ELSE, is_up, 1, 0)))
    count = as_integer(cx, ndigits).expr
    if not (isinstance(count, ir.Const) and count.type.within(0, EXACT_PLACES)):
        rounded = floats.run(cx, digits.round_float, ints_as_floats.as_a_float(cx, x), count).expr
        return real(ints_as_floats.int_if(cx, rounded, (value, x)))
    places = count.type.low
    # From there up, floats are further apart than the last place, so rounding gives the same float.
    is_coarse = op(O.GE, op(O.ABS, x), ir.const(_EXACT_UNITS / 10**places))
    units = _units(cx, op(O.IF_ELSE, is_coarse, ZERO, op(O.ABS, x)), places)
    power = floats.with_sign_of(cx, ir.const(10.0**places), x)
    return real(op(O.IF_ELSE, is_coarse, x, op(O.TRUE_DIV, op(O.TO_FLOAT, units), power)))


def as_decimal(cx: Context, size: ir.Expr, places: int) -> ir.Expr:
    """A float's size as a decimal with these places. Past 2**53 of the last place, it is an overflow."""
    return op(O.MUL, op(O.RESCALE, _units(cx, size, places), 0), scales.unit(places))


def text_of_size(cx: Context, number: ir.Expr, style: str, places: int | None) -> ir.Expr:
    """A float without its sign, in the format `e`, `f` or `g`, or in none."""
    size = op(O.ABS, number)
    if places is None and not style:
        return floats.run(cx, notation.shortest_text, size).expr
    places = 6 if places is None else places
    if places > notation.MOST_PLACES:
        raise unsupported(f"showing a float with {places} places", f"use at most {notation.MOST_PLACES}")
    if style in ("g", "G", ""):
        text = floats.run(cx, notation.general_text, size, ir.const(places or 1), ir.const(int(not style)))
    else:
        write = notation.scientific_text if style in ("e", "E") else notation.fixed_text
        text = floats.run(cx, write, size, ir.const(places))
    return op(O.REPLACE, text.expr, ir.const("e"), ir.const("E")) if style.isupper() else text.expr


def shown_as_it_is(cx: Context, value: Value) -> ir.Expr:
    """The number, for a use where an int would look different."""
    return cx.share(ints_as_floats.not_an_int(cx, value.expr, "would be shown with no decimal point"))


def text_of(cx: Context, value: Value) -> ir.Expr:
    """`str(value)` and `repr(value)`."""
    number = shown_as_it_is(cx, value)
    if isinstance(number, ir.Const):
        return ir.const(repr(number.value))
    sign = op(O.IF_ELSE, op(O.IS_SIGNED, number), ir.const("-"), ir.const(""))
    return op(O.CONCAT, sign, text_of_size(cx, number, "", None))
