"""Simplifies tests by what is known to hold where they are made."""

from __future__ import annotations

from .. import ir
from ..ir import Operator as O
from ..ir import op, walk

Facts = dict[ir.Expr, bool]


def assuming(facts: Facts, condition: ir.Expr, holds: bool = True) -> Facts:
    known = facts | {condition: holds, ir.negate(condition): not holds}
    match condition:
        case ir.Op(O.NOT, (inner,)):
            return assuming(known, inner, not holds)
        case ir.Op(O.AND | O.OR as which, (left, right)) if holds == (which is O.AND):
            return assuming(assuming(known, left, holds), right, holds)
        case ir.Op(O.LT | O.GT | O.LE | O.GE as which, args) if holds == (which in (O.LT, O.GT)):
            return known | {op(O.EQ, *args): False, op(O.NE, *args): True}
    return known


def choice(test: ir.Expr, then: ir.Expr, otherwise: ir.Expr) -> ir.Expr:
    """`then if test else otherwise`, as logic where it is that."""
    if then == otherwise:
        return then.typed(then.type.join(otherwise.type)) if isinstance(then, ir.Var) else then
    if then.type.nullable or otherwise.type.nullable:
        return op(O.IF_ELSE, test, then, otherwise)  # Logic is taken never to give None.
    if otherwise in (ir.FALSE, test):
        return ir.all_of(test, then)
    if then in (ir.TRUE, test):
        return ir.any_of(test, otherwise)
    if then in (ir.FALSE, ir.negate(test)):
        return ir.all_of(ir.negate(test), otherwise)
    if otherwise in (ir.TRUE, ir.negate(test)):
        return ir.any_of(ir.negate(test), then)
    return op(O.IF_ELSE, test, then, otherwise)


def simplified(expr: ir.Expr, facts: Facts) -> ir.Expr:
    """An expression without the tests whose outcome is known."""
    if expr in facts:
        return ir.const(facts[expr])
    match expr:
        case ir.Op(O.IS_NULL, (inner,)) if not inner.type.nullable:
            return ir.FALSE
        case ir.Op(O.AND | O.OR as which, (left, right)):
            left = simplified(left, facts)
            right = simplified(right, assuming(facts, left, which is O.AND))
            if isinstance(right, ir.Const) and right.value is not None:
                return left if right.value == (which is O.AND) else right
            return op(which, left, right)
        case ir.Op(O.IF_ELSE, (test, then, otherwise)):
            test = simplified(test, facts)
            arms = (
                simplified(arm, assuming(facts, test, holds))
                for arm, holds in ((then, True), (otherwise, False))
            )
            return op(O.IF_ELSE, test, *arms)
    return walk.map_operands(expr, lambda arg: simplified(arg, facts))
