"""`range`, and the loop that counts."""

from __future__ import annotations

import ast
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core import expressions
from ..core.context import Context
from ..core.conversions import as_integer, assume_not_none, is_none
from ..core.refusals import RefusalError
from ..core.values import Each, Value, integer
from ..program import types

_SAFE_BOUND = 2**62 - 1


def of_call(cx: Context, node: ast.Call) -> Value:
    given = [expressions.as_value(cx, each) for each in expressions.spread(cx, node.args)]
    bounds = [cx.freeze(as_integer(cx, each).expr, "bound") for each in given]
    if not 1 <= len(bounds) <= 3 or node.keywords:
        raise RefusalError("arguments", "range() takes one to three arguments", "range(start, stop, step)")
    start, stop, step = [ir.ZERO, *bounds, ir.ONE] if len(bounds) == 1 else [*bounds, ir.ONE][:3]
    cx.fail("ValueError", "range() arg 3 must not be zero", when=op(O.EQ, step, 0))
    return Value(types.Numbers(), (start, stop, step))


def length(cx: Context, numbers: Value) -> ir.Expr:
    start, stop, step = cx.shared(numbers).parts
    distance = cx.share(op(O.IF_ELSE, op(O.GT, step, 0), op(O.SUB, stop, start), op(O.SUB, start, stop)))
    count = op(O.ADD, op(O.TRUNC_DIV, op(O.SUB, distance, 1), op(O.MAX, op(O.ABS, step), 1)), 1)
    return op(O.IF_ELSE, op(O.GT, distance, 0), count, 0)


def contains(cx: Context, numbers: Value, subject: Value) -> ir.Expr:
    subject, (start, stop, step) = cx.shared(subject), cx.shared(numbers).parts
    number = as_integer(cx, assume_not_none(subject)).expr
    rising = ir.all_of(op(O.GE, number, start), op(O.LT, number, stop))
    falling = ir.all_of(op(O.LE, number, start), op(O.GT, number, stop))
    tests = [ir.negate(is_none(subject)), op(O.IF_ELSE, op(O.GT, step, 0), rising, falling)]
    if not step.type.within(-1, 1):
        pace = op(O.MAX, op(O.ABS, step), 1)
        tests.append(op(O.EQ, op(O.FLOOR_MOD, number, pace), op(O.FLOOR_MOD, start, pace)))
    return ir.all_of(*tests)


def iterate(cx: Context, numbers: Value, each: Each, hint: str = "item", *, backwards: bool = False) -> None:
    start, stop, step = cx.frozen(numbers, "bound").parts
    if backwards and step == ir.ONE:
        start, stop, step = op(O.SUB, stop, 1), op(O.SUB, start, 1), ir.const(-1)
    elif backwards:
        last = op(O.ADD, start, op(O.MUL, op(O.SUB, length(cx, numbers), 1), step))
        start, stop, step = (
            cx.freeze(one, "bound") for one in (last, op(O.SUB, start, step), op(O.SUB, 0, step))
        )
    count(cx, start, stop, step, lambda n: each(integer(n)), hint)


def count(
    cx: Context, start: ir.Expr, stop: ir.Expr, step: ir.Expr, each: Callable[[ir.Expr], object], hint: str
) -> None:
    counter, label = cx.variables(hint, types.INT).vars[0], cx.names.fresh("count")
    done = op(O.IF_ELSE, op(O.GT, step, 0), op(O.GE, counter, stop), op(O.LE, counter, stop))

    def body() -> None:
        cx.emit(ir.If(done, (ir.Break(label),)))
        span = cx.span
        each(counter)
        if not step.type.within(-1, 1) and (
            stop.type.low < -_SAFE_BOUND
            or stop.type.high > _SAFE_BOUND
            or not step.type.within(-_SAFE_BOUND, _SAFE_BOUND)
        ):
            # The step past the last number may not fit 64 bits.
            room = op(O.IF_ELSE, op(O.GT, step, 0), scalars.MAX64, scalars.MIN64)
            last = op(O.SUB, room, step)
            is_last = op(O.IF_ELSE, op(O.GT, step, 0), op(O.GT, counter, last), op(O.LT, counter, last))
            cx.emit(ir.If(is_last, (ir.Break(label),), span=span))
        cx.emit(ir.Assign(counter, op(O.ADD, counter, step), span=span))

    cx.emit(ir.Assign(counter, start))
    span = cx.span
    cx.emit(ir.Loop(label, cx.body(body), span=span))
