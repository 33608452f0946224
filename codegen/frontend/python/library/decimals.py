"""Arithmetic on decimals, and rounding. Each expression's scale is known at compile time."""

from __future__ import annotations

import decimal
from collections.abc import Callable
from decimal import Decimal

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.dsl.values.decimals import CONTEXT

from ..core.context import Context
from ..core.conversions import as_integer, common_type, is_integer, not_none, truth, widen
from ..core.refusals import RefusalError, mismatch, unsupported
from ..core.values import NONE, Value, boolean, constant_of, integer
from ..program import types
from ..standard import templates
from ..support import numerals
from . import any_decimals, scales, special_methods
from .numeric import rounding as float_rounding
from .scales import ZERO, number

_EXACT_IN_FLOAT = 2**53
_LONGEST_FLOAT_SCALE = 22
"""10 ** 22 is the greatest power of ten that a float holds exactly."""
_EXACT = (types.Decimal, types.Quotient, types.AnyDecimal)


def constant(value: Decimal) -> Value:
    if not value.is_finite() or max(value.adjusted() + 1, len(value.as_tuple().digits)) > scalars.MAX_DIGITS:
        raise RefusalError(
            "constant",
            "this constant does not fit Firebird's types",
            "write a finite one of at most 38 digits",
        )
    return number(ir.const(value), is_padded=str(value) == f"{value:f}")


def _construct(cx: Context, value: Value | None = None) -> Value:
    """`Decimal(value)`."""
    value = not_none(cx, value or integer(ir.ZERO))
    if isinstance(value.type, types.Float):
        raise unsupported("making a Decimal of a float", 'round it on the way: `Decimal(f"{x:.2f}")`')
    if isinstance(value.type, types.Str):
        if not isinstance(value.expr, ir.Const):
            return any_decimals.parsed(templates.call(cx, numerals.plain_decimal, value))
        try:
            return constant(Decimal(str(value.expr.value)))
        except decimal.InvalidOperation:
            raise RefusalError("constant", "this is not a number", 'write it like "12.50"') from None
    return value if isinstance(value.type, _EXACT) else _operand(cx, value)


def _operand(cx: Context, value: Value) -> Value:
    if isinstance(value.type, types.Float):
        raise RefusalError("type", "a float and a Decimal don't mix", 'write the number as Decimal("0.1")')
    return value if isinstance(value.type, _EXACT) else scales.of_integer(as_integer(cx, value).expr)


def _are_decimal(left: Value, right: Value) -> bool:
    kinds = (left.type, right.type)
    return any(isinstance(kind, _EXACT) for kind in kinds) and all(
        isinstance(kind, (*_EXACT, types.Float)) or is_integer(kind) for kind in kinds
    )


def binary(cx: Context, which: O | None, left: Value, right: Value) -> Value | None:
    if not _are_decimal(left, right):
        return None
    may_be_int = all(getattr(kind, "may_be_int", is_integer(kind)) for kind in (left.type, right.type))
    left, right = _operand(cx, left), _operand(cx, right)
    a, b = left.type, right.type
    if isinstance(a, types.AnyDecimal) or isinstance(b, types.AnyDecimal):
        is_exact = isinstance(b, types.Decimal) and _inverse(right.expr) is not None
        return any_decimals.binary(cx, which, left, right, divides_exactly=is_exact)
    if not (isinstance(a, types.Decimal) and isinstance(b, types.Decimal)):
        return _scale_quotient(which, left, right)
    is_loose = a.is_loose or b.is_loose
    if which in (O.ADD, O.SUB, O.MUL):
        longest = any(each.is_padded and each.scale == max(a.scale, b.scale) for each in (a, b))
        is_padded = a.is_padded and b.is_padded if which is O.MUL else longest
        result = op(which, left.expr, right.expr)
        if which is O.MUL and may_be_int and not any(map(_is_positive, (left.expr, right.expr))):
            result = op(O.SIGNED_LIKE, result, scales.UNKNOWN_SIGN)
        made = number(result, is_padded=is_padded, is_loose=is_loose)
        assert isinstance(made.type, types.Decimal)
        return Value(attrs.evolve(made.type, may_be_int=may_be_int), made.parts)
    if which not in (O.TRUE_DIV, O.FLOOR_DIV, O.FLOOR_MOD):
        return None
    if which is O.TRUE_DIV and (inverse := _inverse(right.expr)):
        return number(op(O.MUL, left.expr, inverse), is_padded=False, is_loose=is_loose)
    dividend, divisor = cx.share(left.expr, "dividend"), cx.share(right.expr, "divisor")
    by_zero = op(O.EQ, divisor, ZERO)
    undefined = by_zero if which is O.FLOOR_MOD else ir.all_of(by_zero, op(O.EQ, dividend, ZERO))
    cx.fail("InvalidOperation", "division is undefined", when=undefined)
    if which is not O.FLOOR_MOD:
        cx.fail("DivisionByZero", "division by zero", when=by_zero)
    if which is O.TRUE_DIV:
        return Value(types.Quotient(a, b), (dividend, divisor))
    whole = op(O.DIVIDE, dividend, divisor, 0)
    if which is O.FLOOR_DIV:
        return number(whole, is_padded=True)
    remainder = op(O.SUB, dividend, op(O.MUL, whole, divisor))
    return number(op(O.SIGNED_LIKE, remainder, dividend), is_padded=False, is_loose=is_loose)


def _is_positive(factor: ir.Expr) -> bool:
    return isinstance(factor, ir.Const) and isinstance(factor.value, Decimal) and factor.value > 0


def _inverse(divisor: ir.Expr) -> ir.Expr | None:
    """One over a constant such as 100 or 8, by which division is exact."""
    if isinstance(divisor, ir.Const) and isinstance(divisor.value, Decimal) and divisor.value:
        inverse = ir.const(CONTEXT.divide(1, divisor.value).normalize(CONTEXT))
        if inverse.type.high <= 9:
            return inverse
    return None


def _scale_quotient(which: O | None, left: Value, right: Value) -> Value:
    """Python has rounded a quotient to its precision, so only moving its point is exact."""
    quotient, factor = (left, right) if isinstance(left.type, types.Quotient) else (right, left)
    if which is not O.MUL or not scales.is_power_of_ten(factor):
        raise scales.unrounded_quotient()
    assert isinstance(quotient.type, types.Quotient)
    dividend = op(O.MUL, quotient.parts[0], factor.expr)
    kind = types.Quotient(types.Decimal(dividend.type.high, dividend.type.low), quotient.type.divisor)
    return Value(kind, (dividend, quotient.parts[1]))


def comparable(cx: Context, left: Value, right: Value) -> tuple[ir.Expr, ir.Expr] | None:
    """Two decimals that compare as these numbers do."""
    if not _are_decimal(left, right):
        return None
    left, right = _operand(cx, left), _operand(cx, right)
    if isinstance(left.type, types.AnyDecimal) or isinstance(right.type, types.AnyDecimal):
        return any_decimals.comparable(cx, left, right)
    if isinstance(left.type, types.Quotient) and isinstance(right.type, types.Quotient):
        raise RefusalError("scale", "two quotients can't be compared", "round one, or multiply out")
    if isinstance(right.type, types.Quotient):
        return _cross_multiplied(cx, right, left.expr)[::-1]
    if isinstance(left.type, types.Quotient):
        return _cross_multiplied(cx, left, right.expr)
    return left.expr, right.expr


def _cross_multiplied(cx: Context, quotient: Value, other: ir.Expr) -> tuple[ir.Expr, ir.Expr]:
    dividend, divisor = cx.shared(quotient).parts
    signed = op(O.IF_ELSE, op(O.LT, divisor, ZERO), op(O.SUB, ZERO, dividend), dividend)
    return signed, op(O.MUL, other, op(O.ABS, divisor))


def wider_local(held: types.Type, given: types.Type, *, is_again: bool) -> types.Type | None:
    """The type that an unannotated local needs to take this decimal too, if that is a new one.

    One that is assigned again with fewer places, as in `x = round(x, 2)`, becomes loose.
    """
    old, new = types.without_none(held), types.without_none(given)
    if isinstance(new, types.AnyDecimal) and isinstance(old, types.Decimal | types.Int):
        return new
    if not any(isinstance(kind, types.Decimal) for kind in (old, new)) or not all(
        isinstance(kind, types.Decimal | types.Int) for kind in (old, new)
    ):
        return None
    wider = widen(common_type(old, new))
    assert isinstance(wider, types.Decimal)
    if is_again and isinstance(new, types.Decimal) and new.scale < wider.scale:
        wider = attrs.evolve(wider, is_loose=True)
    if wider.scale > types.MAX_SCALE // 2 and grows(old, wider):
        wider = attrs.evolve(wider, scale=max(types.MAX_SCALE // 2, getattr(old, "scale", 0)), is_loose=True)
    if repr(wider) == repr(old):
        return None
    return types.Optional(wider) if isinstance(held, types.Optional) else wider


def grows(held: types.Type, wider: types.Type) -> bool:
    return getattr(types.without_none(wider), "scale", 0) > getattr(types.without_none(held), "scale", 0)


def loosened(value: Value) -> Value:
    """A decimal whose places are to be checked at run time. Any other value is left alone."""
    kind = value.type
    return Value(attrs.evolve(kind, is_loose=True), value.parts) if isinstance(kind, types.Decimal) else value


def to_integer(cx: Context, value: Value, mode: str) -> Value:
    return integer(op(O.TRUNC, scales.rounded(cx, value, 0, mode)))


def to_float(cx: Context, value: Value) -> ir.Expr:
    """One division of two exact floats is rounded as Python rounds."""
    scale = value.expr.type.low
    if scale > _LONGEST_FLOAT_SCALE:
        raise unsupported(f"a float of a Decimal with {scale} places", "round it first")
    units = op(O.TRUNC, op(O.MUL, value.expr, scales.unit(0, 10**scale)))
    exact = op(O.TO_FLOAT, op(O.NARROW, units, -_EXACT_IN_FLOAT, _EXACT_IN_FLOAT))
    return op(O.TRUE_DIV, exact, ir.const(10.0**scale))


def _round(cx: Context, number: Value, ndigits: Value = NONE) -> Value:
    """`round(number, ndigits)`, which takes halves to the even neighbour."""
    value = not_none(cx, number)
    if isinstance(value.type, types.Float):
        return float_rounding.round_float(cx, value, ndigits)
    if result := special_methods.call(cx, value, "__round__", *([] if ndigits == NONE else [ndigits])):
        return result
    places = 0 if ndigits.type == types.NOTHING else constant_of(ndigits, int, "the number of places")
    if is_integer(value.type) and places >= 0:
        return integer(as_integer(cx, value).expr)
    if places < 0:
        raise unsupported(
            "rounding to tens or more", "round a Decimal quotient, as in `round(Decimal(n) / 100) * 100`"
        )
    if not isinstance(value.type, _EXACT):
        raise mismatch("a number", value.type)
    if ndigits.type == types.NOTHING:
        return to_integer(cx, value, decimal.ROUND_HALF_EVEN)
    return scales.number(scales.rounded(cx, value, places, decimal.ROUND_HALF_EVEN), is_padded=True)


def _mode(rounding: Value) -> str:
    return (
        decimal.ROUND_HALF_EVEN
        if rounding.type == types.NOTHING
        else constant_of(rounding, str, "the rounding")
    )


def _has_places(expr: ir.Expr) -> bool:
    return isinstance(expr, ir.Const) and expr.type.low > 0


def _quantize(cx: Context, value: Value, /, exp: Value, rounding: Value = NONE) -> Value:
    pattern = _operand(cx, not_none(cx, exp))
    if not (
        isinstance(pattern.type, types.Decimal) and (pattern.type.is_padded or _has_places(pattern.expr))
    ):
        raise unsupported("quantizing to this", 'give a constant such as Decimal("0.01")')
    return number(scales.rounded(cx, value, pattern.expr.type.low, _mode(rounding)), is_padded=True)


def _normalize(cx: Context, value: Value, /) -> Value:
    return Value(types.ANY_DECIMAL, (op(O.NORMALIZE, any_decimals.exact(value)),))


def _integral(cx: Context, value: Value, /, rounding: Value = NONE) -> Value:
    return number(
        scales.rounded(cx, value, 0, _mode(rounding)), is_padded=isinstance(value.type, types.Decimal)
    )


BUILTINS: dict[object, Callable[..., Value]] = {Decimal: _construct, round: _round}
METHODS: dict[str, Callable[..., Value]] = {
    "quantize": _quantize,
    "to_integral_value": _integral,
    "normalize": _normalize,
    "is_zero": lambda cx, value: boolean(ir.negate(truth(cx, value))),
    "copy_abs": lambda _, value: Value(value.type, tuple(op(O.ABS, part) for part in value.parts)),
}
