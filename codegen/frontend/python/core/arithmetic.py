"""Unary and binary operators."""

from __future__ import annotations

import ast
import enum

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..library import any_decimals, blobs, dates, decimals, scales, special_methods, zones
from ..library.numeric import floats, powers
from ..lists import making, primitives
from ..program import types
from ..standard import percent
from . import constants
from .context import Context
from .conversions import as_integer, as_text, exact_float, is_integer, not_none
from .refusals import RefusalError, operator_instead
from .values import Value, boolean, integer, tuple_of

_OPERATORS: dict[type[ast.operator], O] = {
    ast.Add: O.ADD,
    ast.Sub: O.SUB,
    ast.Mult: O.MUL,
    ast.Div: O.TRUE_DIV,
    ast.FloorDiv: O.FLOOR_DIV,
    ast.Mod: O.FLOOR_MOD,
    ast.LShift: O.SHL,
    ast.RShift: O.SHR,
    ast.BitAnd: O.BIT_AND,
    ast.BitOr: O.BIT_OR,
    ast.BitXor: O.BIT_XOR,
}
_LOGICAL = {O.BIT_AND: O.AND, O.BIT_OR: O.OR, O.BIT_XOR: O.NE}


def binary(
    cx: Context, operator: ast.operator, left: Value, right: Value, *, in_place: bool = False
) -> Value:
    if isinstance(operator, ast.Mod) and isinstance(as_text(left).type, types.Str):
        return percent.formatted(cx, left, right)
    left, right = not_none(cx, left), not_none(cx, right)
    if result := special_methods.binary(cx, operator, left, right, in_place=in_place):
        return result
    if isinstance(operator, ast.Add) and (result := blobs.concatenated(cx, left, right)):
        return result
    left, right = as_text(left), as_text(right)
    if isinstance(operator, ast.Pow):
        return powers.power(cx, left, right)
    which = _OPERATORS.get(type(operator))
    if result := zones.binary(cx, which, left, right):
        return result
    if result := decimals.binary(cx, which, left, right) or dates.binary(cx, which, left, right):
        return result
    kinds = (left.type, right.type)
    if which in _LOGICAL and kinds == (types.BOOL, types.BOOL):
        return boolean(op(_LOGICAL[which], cx.share(left.expr), cx.share(right.expr)))
    if which in _LOGICAL and _is_flag(left.type) and left.type == right.type:
        return Value(left.type, (op(which, left.expr, right.expr),))
    if which is O.TRUE_DIV and all(map(is_integer, kinds)):
        return Value(types.FLOAT, (op(which, exact_float(cx, left), exact_float(cx, right)),))
    if which is not None and all(map(is_integer, kinds)):
        return _integers(cx, which, as_integer(cx, left), as_integer(cx, right))
    if result := floats.binary(cx, which, left, right) or _sequences(cx, which, left, right):
        return result
    symbol = which.value if which else "@"
    message = f"{types.describe(left.type)} {symbol} {types.describe(right.type)} is not supported"
    raise RefusalError("type", message, operator_instead(symbol, left.type, right.type))


def _is_flag(kind: types.Type) -> bool:
    return isinstance(kind, types.Enum) and issubclass(kind.cls, enum.Flag)


def _integers(cx: Context, which: O, left: Value, right: Value) -> Value:
    assert isinstance(left.type, types.Int) and isinstance(right.type, types.Int)
    unit = None
    if which in (O.ADD, O.SUB):
        unit = left.type.unit or right.type.unit
        if right.type.unit not in (None, unit):
            verb = f"add {right.type.unit} to" if which is O.ADD else f"subtract {right.type.unit} from"
            hint = f"if it is meant, convert one side: {unit}(...)"
            raise RefusalError("mixed-units", f"cannot {verb} {unit}", hint)
    if which in (O.SHL, O.SHR) and right.expr.type.low < 0:
        left, right = cx.shared(left), cx.shared(right, "count")
        cx.fail("ValueError", "negative shift count", when=op(O.LT, right.expr, 0))
    return integer(op(which, left.expr, right.expr), unit)


def _sequences(cx: Context, which: O | None, left: Value, right: Value) -> Value | None:
    if which is O.ADD and types.is_tuple(left.type) and types.is_tuple(right.type):
        return tuple_of(left.items() + right.items())
    if which is O.MUL and is_integer(left.type):
        left, right = right, cx.shared(left)
    if isinstance(left.type, types.List):
        return making.binary(cx, which, left, right)
    if not isinstance(left.type, types.Str | types.Bytes):
        return None
    kind, right = attrs.evolve(left.type, limit=None), primitives.as_bytes(cx, right)
    if which is O.MUL and is_integer(right.type):
        return Value(kind, (op(O.REPEAT, left.expr, op(O.MAX, as_integer(cx, right).expr, 0)),))
    if which is O.ADD and type(right.type) is type(kind):
        return Value(kind, (op(O.CONCAT, left.expr, right.expr),))
    return None


def unary(cx: Context, operator: ast.unaryop, value: Value) -> Value:
    value = not_none(cx, value)
    if result := special_methods.call(cx, value, special_methods.UNARY[type(operator)]):
        return result
    if isinstance(operator, ast.Invert) and isinstance(value.type, types.Enum) and _is_flag(value.type):
        flags = value.type.cls
        constants.check_members(flags)
        assert issubclass(flags, enum.Flag)
        return Value(value.type, (op(O.BIT_XOR, value.expr, (~flags(0)).value),))
    if isinstance(value.type, types.AnyDecimal) and not isinstance(operator, ast.Invert):
        return any_decimals.signed(cx, value, O.ADD if isinstance(operator, ast.UAdd) else O.SUB)
    if isinstance(value.type, types.Float) and not isinstance(operator, ast.Invert):
        return floats.negated(cx, value) if isinstance(operator, ast.USub) else value
    if isinstance(value.type, types.Decimal | types.Quotient | types.TimeDelta) and not isinstance(
        operator, ast.Invert
    ):
        first, *others = value.parts
        zero = ir.ZERO if value.type == types.TIMEDELTA else scales.ZERO
        return Value(
            value.type, (op(O.ADD if isinstance(operator, ast.UAdd) else O.SUB, zero, first), *others)
        )
    number = as_integer(cx, value)
    if isinstance(operator, ast.UAdd):
        return number
    return integer(op(O.SUB, 0 if isinstance(operator, ast.USub) else -1, number.expr))
