"""Works out before a query of an existing table the arithmetic that is the same for all its rows.

    pick count() from line() if .n >= last - 20    =>    fixed = last - 20
                                                         pick count() from line() if .n >= fixed

Firebird would do it again for each row, even in a test that an index has answered.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis import searches
from doomc.codegen.analysis.storage import variable_types
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.passes.environment import Environment, each_function

_ARITHMETIC = (O.ADD, O.SUB, O.MUL, O.RESCALE)


@each_function
def hoist_from_queries(function: ir.Function, environment: Environment) -> ir.Function:
    if not environment.module.existing:
        return function
    names = ir.Names.of(function)
    declared = variable_types(function) | {n: each.var.type for n, each in environment.module.globals.items()}

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if not isinstance(stmt, ir.Pick | ir.Scan | ir.Change) or not stmt.query.table.binding:
            return (stmt,)
        if searches.fixed_columns(stmt.query).issuperset(stmt.query.table.key):
            return (stmt,)
        held: dict[ir.Expr, ir.Var] = {}

        def hoisted(expr: ir.Expr) -> ir.Expr:
            if not isinstance(expr, ir.Op) or expr.operator not in _ARITHMETIC or walk.columns(expr):
                return walk.map_operands(expr, hoisted)
            # What the query's other tests have shown of a variable no longer counts.
            value = walk.substitute(expr, lambda var: var.typed(declared[var.name]))
            if expr.operator is O.RESCALE or not _cannot_fail(value):
                return expr
            if value not in held:
                held[value] = names.var("fixed", value.type.or_null())
            return held[value].typed(expr.type)

        changed = walk.map_expressions(stmt, hoisted)
        assert isinstance(changed, ir.Pick | ir.Scan | ir.Change)
        changed = attrs.evolve(changed, query=attrs.evolve(changed.query, window=stmt.query.window))
        used = set(walk.reads(changed))
        return (
            *(ir.Assign(var, value, span=stmt.span) for value, var in held.items() if var in used),
            changed,
        )

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _cannot_fail(expr: ir.Expr) -> bool:
    """A decimal this short fits its variable, unless an operand has more digits than it was declared with."""
    if not isinstance(expr, ir.Op):
        return isinstance(expr, ir.Var | ir.Const)
    if expr.type.kind is ir.Kind.DECIMAL:
        is_short = expr.type.high <= ir.scalars.SHORT_DIGITS
        return expr.operator in _ARITHMETIC and is_short and all(map(_cannot_fail, expr.args))
    return (
        expr.type.kind is ir.Kind.INT
        and not ir.can_raise(expr)
        and expr.operator in _ARITHMETIC
        and all(map(_cannot_fail, expr.args))
    )
