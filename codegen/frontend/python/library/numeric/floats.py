"""Arithmetic on `float` and `f32`, and the conversions to them."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.floats import ZERO
from doomc.codegen.ir.type_rules import SPACES

from ...checks import ints_as_floats
from ...core import constants
from ...core.context import Context
from ...core.conversions import (
    as_float,
    as_text,
    assume_not_none,
    is_integer,
    is_none,
    not_none,
    to_single,
)
from ...core.refusals import mismatch
from ...core.values import Value, real
from ...program import types
from ...standard import templates
from ...support.numeric import binary as remainders
from ...support.numeric import notation
from .. import any_decimals, decimals, special_methods

_OPERATORS = (O.ADD, O.SUB, O.MUL, O.TRUE_DIV)
_REMAINDERS = {O.FLOOR_MOD: remainders.modulo, O.FLOOR_DIV: remainders.floor_quotient}


def run(cx: Context, function: Callable[..., Any], *args: Value | ir.Expr) -> Value:
    """Call a routine of support/. A bare expression is a float, an integer or a bool."""
    kinds: dict[ir.Kind, types.Type] = {ir.Kind.FLOAT: types.FLOAT, ir.Kind.BOOL: types.BOOL}
    given = [
        each if isinstance(each, Value) else Value(kinds.get(each.type.kind, types.INT), (each,))
        for each in args
    ]
    return templates.call(cx, function, *given)


def checked(cx: Context, result: Value, message: str) -> Value:
    """The result of a routine of support/ that gives None where Python raises ValueError."""
    cx.fail("ValueError", message, when=is_none(result))
    return assume_not_none(result)


def are_floats(*kinds: types.Type) -> bool:
    """Whether arithmetic on these is done in floats."""
    has_float = any(isinstance(kind, types.Float) for kind in kinds)
    return has_float and all(isinstance(kind, types.Float) or is_integer(kind) for kind in kinds)


def operands(cx: Context, left: Value, right: Value) -> tuple[ir.Expr, ir.Expr]:
    """The floats that an operator works on. Beside an f32, an int is rounded to one."""

    def beside(value: Value, other: Value) -> ir.Expr:
        number = as_float(cx, value)
        if other.type != types.F32 or value.type == types.F32:
            return number
        if is_integer(value.type):
            return to_single(number)
        return ints_as_floats.not_an_int(cx, number, "with an f32 would give an f32")

    return beside(left, right), beside(right, left)


def result_of(number: ir.Expr, left: Value, right: Value) -> Value:
    """It is an f32 unless an operand is a float."""
    kinds = (left.type, right.type)
    is_single = types.F32 in kinds and types.FLOAT not in kinds
    return Value(types.F32, (to_single(number),)) if is_single else real(number)


def binary(cx: Context, which: O | None, left: Value, right: Value) -> Value | None:
    if which is None or which not in (*_OPERATORS, *_REMAINDERS) or not are_floats(left.type, right.type):
        return None
    if which in _OPERATORS:
        pair = operands(cx, left, right)
        return result_of(ints_as_floats.folded(cx, which, *pair), left, right)
    a, b = map(cx.share, operands(cx, left, right))
    cx.fail("ZeroDivisionError", "division by zero", when=op(O.EQ, b, ZERO))
    number = run(cx, _REMAINDERS[which], *(ints_as_floats.as_a_float(cx, each) for each in (a, b))).expr
    return result_of(ints_as_floats.int_if(cx, number, (left, a), (right, b)), left, right)


def negated(cx: Context, value: Value) -> Value:
    """Not `0 - x`, which loses the sign of a zero."""
    return Value(value.type, (ints_as_floats.folded(cx, O.MUL, value.expr, ints_as_floats.MINUS_ONE),))


def number_of(cx: Context, value: Value) -> ir.Expr:
    """Any number as a float, as `float` and the functions of `math` take it."""
    value = not_none(cx, value)
    if converted := special_methods.call(cx, value, "__float__", wanted=types.FLOAT):
        value = converted
    if isinstance(value.type, types.Decimal):
        return decimals.to_float(cx, value)
    if value.type == types.ANY_DECIMAL:
        return _parsed(cx, any_decimals.text_of(value).expr)
    if not isinstance(value.type, types.Float) and not is_integer(value.type):
        raise mismatch("a number", value.type)
    if value.type == types.F32:
        return value.expr
    return ints_as_floats.as_a_float(cx, as_float(cx, value))


def _parsed(cx: Context, text: ir.Expr) -> ir.Expr:
    if isinstance(text, ir.Const) and isinstance(text.value, str):
        try:
            return constants.value_of(cx, float(text.value)).expr
        except ValueError:
            pass  # It raises when it is run, if it ever is.
    spaces = "".join(each for each in SPACES if not "\x1c" <= each <= "\x1f")
    bare = Value(types.Str(), (op(O.STRIP, text, ir.const(spaces), ir.TRUE, ir.TRUE),))
    return checked(cx, run(cx, notation.read_float, bare), "could not convert string to float").expr


def to_float(cx: Context, x: Value | None = None, /) -> Value:
    """`float(x)`."""
    x = as_text(not_none(cx, x or real(ZERO)))
    return real(_parsed(cx, x.expr) if isinstance(x.type, types.Str) else number_of(cx, x))


def to_f32(cx: Context, x: Value | None = None, /) -> Value:
    """`f32(x)`."""
    return Value(types.F32, (to_single(to_float(cx, x).expr),))


def with_sign_of(cx: Context, size: ir.Expr, model: ir.Expr) -> ir.Expr:
    """`size` is not negative."""
    if isinstance(model, ir.Const) and isinstance(model.value, float):
        return op(O.MUL, size, ir.const(math.copysign(1.0, model.value)))
    size = cx.share(size)
    return op(O.IF_ELSE, op(O.IS_SIGNED, model), op(O.MUL, size, ir.const(-1.0)), size)


def whole_below(x: ir.Expr) -> ir.Expr:
    return op(O.MATH, x, ir.const("floor"))


def _is_integer(cx: Context, x: Value, /) -> Value:
    number = cx.share(x.expr)
    return Value(types.BOOL, (op(O.EQ, whole_below(number), number),))


METHODS: dict[str, Callable[..., Value]] = {"is_integer": _is_integer}
