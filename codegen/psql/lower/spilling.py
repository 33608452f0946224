"""Assigns to a temporary each operand that SQL would evaluate more than once.

    x = (a * b + c) & m        =>    t = a * b + c
                                     x = t & m

repeats.py says which those are, and deals with the ones that can't be moved ahead of their statement.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.ir.operators import eager_count
from doomc.codegen.passes.environment import Environment, each_function

from ..emit.values.expressions import floored
from .contexts import inputs_of
from .repeats import repeated

_MOST_APPENDED = 250
_CHEAP = (O.ADD, O.SUB, O.SHR, O.SHL, O.LEN, O.MUL)


def _is_cheap(expr: ir.Expr) -> bool:
    if isinstance(expr, ir.Op):
        return expr.operator in _CHEAP and all(isinstance(arg, ir.Var | ir.Const) for arg in expr.args)
    return not isinstance(expr, ir.Lookup)


def _is_joined_text(expr: ir.Expr) -> bool:
    return expr.type.kind is ir.Kind.STR and any(
        isinstance(each, ir.Op) and each.operator is O.CONCAT for each in walk.subexpressions(expr)
    )


class _Spiller:
    """Assigns to temporaries, ahead of one statement, what its SQL would evaluate twice."""

    def __init__(self, names: ir.Names, stmt: ir.Stmt) -> None:
        self.names, self.span = names, stmt.span
        self.before: list[ir.Stmt] = []

    def finish(self, stmt: ir.Stmt) -> ir.Body:
        return (*self.before, stmt)

    def hold(self, expr: ir.Expr, hint: str = "t") -> ir.Var:
        var = self.names.var(hint, expr.type)
        self.before.append(ir.Assign(var, expr, span=self.span))
        return var

    def operands(self, expr: ir.Expr) -> ir.Expr:
        if not isinstance(expr, ir.Op):
            return expr
        args = list(expr.args)
        for n in range(eager_count(expr)):
            args[n] = self.operands(args[n])
            if n < repeated(expr) and not _is_cheap(args[n]):
                args[n] = self.hold(args[n])
        if expr.operator is O.FLOOR_MOD:
            return floored(O.FLOOR_MOD, args[0], args[1], self.hold(op(O.TRUNC_MOD, *args), "remainder"))
        while expr.operator is O.APPEND and len(args) > _MOST_APPENDED:
            args[:_MOST_APPENDED] = [op(O.APPEND, *args[:_MOST_APPENDED])]
        return ir.Op(expr.operator, tuple(args), expr.type)


@each_function
def spill_operands(function: ir.Function, environment: Environment) -> ir.Function:
    names = ir.Names.of(function)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        spiller = _Spiller(names, stmt)
        if isinstance(stmt, ir.Change):
            return (stmt,)
        if isinstance(stmt, ir.Store | ir.Insert) and stmt.table.binding:
            # The check that a column kept all of a text names that text three times.
            values = ((name, spiller.operands(value)) for name, value in stmt.fields)
            fields = tuple((name, spiller.hold(v, name) if _is_joined_text(v) else v) for name, v in values)
            stmt = attrs.evolve(stmt, fields=fields)
        if not isinstance(stmt, ir.Pick | ir.Scan):
            return spiller.finish(walk.map_expressions(stmt, spiller.operands))
        # Firebird reads a query's variables again for each row, so those that change are copied.
        changing = environment.clobbered_by(stmt)
        copies = {var: spiller.hold(var, "start") for var in inputs_of(stmt) if var.name in changing}
        return spiller.finish(
            walk.map_expressions(stmt, lambda e: walk.substitute(e, lambda v: copies.get(v, v)))
        )

    return function.with_body(walk.rewrite_statements(function.body, rewrite))
