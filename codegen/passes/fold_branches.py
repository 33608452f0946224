"""Turn an `if` that only chooses a local's value into an expression.

    if a < b: t = a        =>    t = if_else(a < b, a, b)
    else: t = b

merge_temporaries can then do away with the local. Only the chosen side is evaluated, as before.
"""

from __future__ import annotations

from .. import ir
from ..analysis.blame import with_blame
from ..ir import walk
from .environment import Environment
from .simplify import simplify

_LARGEST = 30


def fold_branches(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(walk.rewrite_statements(function.body, _fold))


def _fold(stmt: ir.Stmt) -> ir.Body:
    match stmt:
        case ir.If(condition, (ir.Assign(first, then),), (ir.Assign(second, otherwise),)) if first == second:
            value = simplify(ir.op(ir.Operator.IF_ELSE, condition, then, otherwise))
            is_small = sum(1 for _ in walk.subexpressions(value)) <= _LARGEST
            if is_small and not first.is_global and first.type.kind in (ir.Kind.INT, ir.Kind.BOOL):
                folded = ir.Assign(first.typed(first.type.join(second.type)), value, span=stmt.span)
                return (with_blame(folded, (stmt, *stmt.then, *stmt.otherwise)),)
    return (stmt,)
