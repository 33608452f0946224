"""The errors that an expression can raise, as tests that can be made before it is evaluated."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .. import ir
from ..ir import Operator as O
from ..ir import op
from ..ir.operators import may_fail


class Failure(NamedTuple):
    when: ir.Expr
    error: ir.Raise


def failures(expr: ir.Expr, reached: ir.Expr = ir.TRUE) -> Iterator[Failure]:
    """In order of evaluation. Each test is safe if those before it were false. Overflow is left out."""
    match expr:
        case ir.Lookup(_, position):
            yield from failures(position, reached)
        case ir.Op() if ir.can_raise(expr, overflow=False):
            for arg, taken in zip(expr.args, conditions_of_operands(expr), strict=True):
                yield from failures(arg, ir.all_of(reached, taken))
            if may_fail(expr):
                yield _own_failure(expr, reached)


def conditions_of_operands(expr: ir.Op) -> list[ir.Expr]:
    """For each operand, when it is evaluated."""
    first = expr.args[0] if expr.args else ir.TRUE
    match expr.operator:
        case O.AND:
            return [ir.TRUE, first]
        case O.OR:
            return [ir.TRUE, ir.negate(first)]
        case O.IF_ELSE:
            return [ir.TRUE, first, ir.negate(first)]
        case O.SWITCH:
            tests = [op(O.EQ, first, key) for key in expr.args[2::2]]
            return [ir.TRUE, ir.negate(ir.any_of(*tests)), *(each for test in tests for each in (test, test))]
    return [ir.TRUE] * len(expr.args)


def _own_failure(expr: ir.Op, reached: ir.Expr) -> Failure:
    first, second = expr.args
    if expr.operator is O.INDEX:
        outside = ir.any_of(op(O.GE, first, second), op(O.LT, first, op(O.SUB, 0, second)))
        return Failure(ir.all_of(reached, outside), ir.Raise("IndexError", ir.const("index out of range")))
    is_zero = op(O.EQ, second, ir.const(0.0) if second.type.kind is ir.Kind.FLOAT else 0)
    return Failure(ir.all_of(reached, is_zero), ir.Raise("ZeroDivisionError", ir.const("division by zero")))
