"""Turn a variable's clamp into a test, which costs half as much as MINVALUE when nothing changes.

    x = min(x, top)        =>    if x > top: x = top

Comes last, since the other passes do better with one assignment than with a branch.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..environment import Environment, each_function


@each_function
def expand_min_max(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(walk.rewrite_statements(function.body, _expand))


def _expand(stmt: ir.Stmt) -> ir.Body:
    match stmt:
        case ir.Assign(target, ir.Op(O.MIN | O.MAX as which, (same, ir.Var() | ir.Const() as bound))) if (
            same == target
        ):
            is_beyond = op(O.GT if which is O.MIN else O.LT, same, bound)
            clamp = ir.Assign(target.typed(target.type.join(bound.type)), bound, span=stmt.span)
            return (ir.If(is_beyond, (clamp,), span=stmt.span),)
    return (stmt,)
