"""Has a routine give each aware moment with its offset, as Python's has, though SQL gave it a region."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.passes.environment import Environment, each_function

from .units import MAIN


def _fixed(value: ir.Expr) -> ir.Expr:
    is_fixed = isinstance(value, ir.Const) or (isinstance(value, ir.Op) and value.operator is O.TO_AWARE)
    return value if value.type.kind is not ir.Kind.AWARE or is_fixed else op(O.FIX_OFFSET, value)


@each_function
def fix_offsets(function: ir.Function, _: Environment) -> ir.Function:
    if function.name != MAIN or all(each.kind is not ir.Kind.AWARE for each in function.results):
        return function

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        return (walk.map_expressions(stmt, _fixed) if isinstance(stmt, ir.Return | ir.Yield) else stmt,)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))
