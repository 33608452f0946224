"""Don't fetch the integers that a query of an existing table was given, and don't sort to find a greatest.

    pick w = .w, n = .n from orders(w=x) by .n desc    =>    pick n = max(.n) from orders(w=x)
                                                             w = None if n is None else x

Firebird can't walk an ascending index backwards, so it would sort the rows. Later passes gain too: they
see that `w` is `x`.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..environment import Environment, each_function


@each_function
def skip_known_columns(function: ir.Function, environment: Environment) -> ir.Function:
    if not environment.module.existing:
        return function
    names = ir.Names.of(function)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if not isinstance(stmt, ir.Pick | ir.Scan) or not stmt.query.table.binding or stmt.query.group:
            return (stmt,)
        known = _known(stmt.query, environment.clobbered_by(stmt))
        given = [(var, known[value]) for value, var in stmt.outputs if value in known]
        fetched = tuple(output for output in stmt.outputs if output[0] not in known)
        if not fetched:
            return (stmt,)
        copies = [ir.Assign(var, value, span=stmt.span) for var, value in given]
        if isinstance(stmt, ir.Scan):
            return (attrs.evolve(stmt, outputs=fetched, body=(*copies, *stmt.body)),)
        if greatest := _as_greatest(stmt, known, fetched, copies, names):
            return greatest
        # The first output says whether there was a row.
        others = (copy for copy in copies if copy.target != stmt.outputs[0][1])
        kept = tuple(dict.fromkeys((stmt.outputs[0], *fetched)))
        return (attrs.evolve(stmt, outputs=kept), *others)

    return function.with_body(walk.rewrite_statements(function.body, rewrite))


def _known(query: ir.Query, changing: set[str]) -> dict[ir.Expr, ir.Expr]:
    """A value that the column's type would not hold stays unknown, since reading the column narrows it."""
    columns = ((query.table.column(name, query.source), value) for name, value in query.equal)
    return {
        column: value
        for column, value in columns
        if column.type.kind is ir.Kind.INT and value.type.within(column.type.low, column.type.high)
        if isinstance(value, ir.Const) or (isinstance(value, ir.Var) and value.name not in changing)
        if not value.type.nullable
    }


def _as_greatest(
    pick: ir.Pick,
    known: dict[ir.Expr, ir.Expr],
    fetched: tuple[tuple[ir.Expr, ir.Var], ...],
    copies: list[ir.Assign],
    names: ir.Names,
) -> ir.Body:
    query, (column, var) = pick.query, fetched[0]
    order = [each for each in query.order if each[0] not in known]
    if query.window or order[:1] != [(column, True)] or any(value != column for value, _ in fetched):
        return ()
    if not isinstance(column, ir.Column) or column.type.kind is not ir.Kind.INT or column.type.nullable:
        return ()
    greatest, first = names.var(var.name, column.type.or_null()), pick.outputs[0][1]
    total = ir.Pick(attrs.evolve(query, order=()), ((op(O.GREATEST, column), greatest),), span=pick.span)
    taken = (ir.Assign(each, greatest, span=pick.span) for _, each in fetched)
    nothing = ir.Assign(first, ir.null(first.type), span=pick.span)
    # The others are read only if there was a row.
    return (total, *copies, *taken, ir.If(op(O.IS_NULL, greatest), (nothing,), span=pick.span))
