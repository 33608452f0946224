"""Makes a string that outgrows the longest VARCHAR an overflow error.

    s = a || b        =>    s = SUBSTRING(a || b FROM 1 FOR narrow(len(a) + len(b), 0, 8191))

Firebird lets an expression be longer than any variable, and drops trailing spaces or zeros without a word
to make it fit one. Where the value is stored at once and ends in something else, its own error will do.
"""

from __future__ import annotations

import functools

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.passes.environment import Environment, each_function

from ..emit.values.expressions import length_of

_GROWING = (O.CONCAT, O.SPLICE, O.DECODE, O.REPLACE)


@each_function
def check_long_strings(function: ir.Function, _: Environment) -> ir.Function:
    def rewrite(stmt: ir.Stmt) -> ir.Body:
        is_stored = isinstance(stmt, ir.Assign | ir.Return | ir.Yield)
        return (walk.map_expressions(stmt, lambda e: _checked(e, is_stored and _ends_in_no_padding(e))),)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _longest(expr: ir.Expr) -> int:
    return scalars.MAX_CHARACTERS if expr.type.kind is ir.Kind.STR else scalars.MAX_BYTES


def _ends_in_no_padding(expr: ir.Expr) -> bool:
    match expr:
        case ir.Op(O.CONCAT, (_, last)):
            return _ends_in_no_padding(last)
        case ir.Const(str(text) | bytes(text)):
            return text[-1:] not in (("", " ") if isinstance(text, str) else (b"", b"\0"))
    return isinstance(expr, ir.Op) and expr.operator in (O.PACK, O.DIGITS)


def _length(expr: ir.Expr) -> ir.Expr:
    """Unlike the type of a string, the type of this is not cut to the longest."""
    match expr:
        case ir.Op(O.CONCAT, pieces):
            return functools.reduce(functools.partial(op, O.ADD), map(_length, pieces))
        case ir.Op(O.SPLICE, (whole, _, count, piece)):
            return op(O.ADD, op(O.SUB, length_of(whole), count), length_of(piece))
        case ir.Op(O.DECODE, (data,)):
            return length_of(data)
        case ir.Op(O.REPLACE, (whole, old, new)):
            grows = new.type.high > old.type.low
            return ir.Op(O.LEN, (expr,), scalars.integer(0, scalars.MAX32)) if grows else length_of(whole)
    return length_of(expr)


def _checked(expr: ir.Expr, is_covered: bool = False) -> ir.Expr:
    """A string is covered if what it is part of, or what it is given to, has a check already."""
    if not isinstance(expr, ir.Op):
        return expr
    is_bounded = expr.operator is O.NARROW and expr.args[2].type.high < _longest(expr)
    args = tuple(
        _checked(arg, is_bounded or (expr.operator is O.CONCAT and _is_joined(arg))) for arg in expr.args
    )
    if any(new is not old for new, old in zip(args, expr.args, strict=True)):
        expr = ir.Op(expr.operator, args, expr.type)
    if is_covered or expr.operator not in _GROWING or expr.type.high < _longest(expr):
        return expr
    length = _length(expr)
    if length.type.high <= _longest(expr):
        return expr
    return ir.Op(O.SLICE, (expr, ir.ZERO, op(O.NARROW, length, 0, _longest(expr))), expr.type)


def _is_joined(expr: ir.Expr) -> bool:
    return isinstance(expr, ir.Op) and expr.operator is O.CONCAT
