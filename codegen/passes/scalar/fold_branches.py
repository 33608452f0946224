"""Turn an `if` that only chooses a local's value into an expression.

    if a < b: t = a        =>    t = if_else(a < b, a, b)
    else: t = b

merge_temporaries can then do away with the local. Only the chosen side is evaluated, as before.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.blame import with_blame
from doomc.codegen.ir import walk

from ..environment import Environment, each_function
from .algebra import simplify

_LARGEST = 30


@each_function
def fold_branches(function: ir.Function, _: Environment) -> ir.Function:
    return function.with_body(_body(function.body))


def _body(body: ir.Body) -> ir.Body:
    done: list[ir.Stmt] = []
    for original in body:
        stmt = walk.map_bodies(original, _body)
        match done[-1:], stmt:
            case [ir.Assign(flag, usual) as setting], ir.If(test, (ir.Assign(same, other),), ()) if (
                flag == same and usual == test and flag not in (*walk.variables(test), *walk.variables(other))
            ):
                # What `a and b` leaves when b was a call.
                folded = _fold(attrs.evolve(stmt, otherwise=(attrs.evolve(setting, value=ir.FALSE),)))
                if isinstance(folded, ir.Assign):
                    done[-1] = folded
                    continue
        done.append(_fold(stmt))
    return tuple(done)


def _fold(stmt: ir.Stmt) -> ir.Stmt:
    match stmt:
        case ir.If(condition, (ir.Assign(first, then),), (ir.Assign(second, otherwise),)) if first == second:
            value = simplify(ir.op(ir.Operator.IF_ELSE, condition, then, otherwise))
            is_small = sum(1 for _ in walk.subexpressions(value)) <= _LARGEST
            if is_small and not first.is_global and first.type.kind in (ir.Kind.INT, ir.Kind.BOOL):
                folded = ir.Assign(first.typed(first.type.join(second.type)), value, span=stmt.span)
                return with_blame(folded, (stmt, *stmt.then, *stmt.otherwise))
    return stmt
