"""Keeps each aggregate in the query that it was written for.

    SUM(t0.price) FROM sale t1    =>    SUM(IIF(t1.id IS NULL, t0.price, t0.price)) FROM sale t1

SQL gives an aggregate whose argument names only an outer query's columns to that outer query. This comes
after every pass, as one may simplify the inner query's columns away.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.ir.operators import AGGREGATES


def anchor_aggregates(stmt: ir.Stmt) -> ir.Stmt:
    if isinstance(stmt, ir.Pick | ir.Scan | ir.Change) and stmt.query.joins:
        return attrs.evolve(stmt, query=_anchored_joins(stmt.query))
    return stmt


def _anchored_joins(query: ir.Query) -> ir.Query:
    def anchored(join: ir.Join) -> ir.Join:
        inner = join.query
        outputs = tuple(_anchored(each, inner) for each in join.outputs)
        inner = walk.map_query(inner, lambda each: _anchored(each, join.query)) if inner.group else inner
        return attrs.evolve(join, query=_anchored_joins(inner), outputs=outputs)

    return attrs.evolve(query, joins=tuple(map(anchored, query.joins)))


def _anchored(expr: ir.Expr, query: ir.Query) -> ir.Expr:
    if not isinstance(expr, ir.Op):
        return expr
    if expr.operator not in AGGREGATES:
        return ir.Op(expr.operator, tuple(_anchored(arg, query) for arg in expr.args), expr.type)
    named = {column.source for column in walk.columns(expr)}
    # A joined table is no anchor, as it may be said as a subquery.
    if not named or query.source in named:
        return expr
    (totalled,) = expr.args
    own = ir.op(O.IS_NULL, query.table.column(next(iter(query.table.columns)), query.source))
    return ir.Op(expr.operator, (ir.Op(O.IF_ELSE, (own, totalled, totalled), totalled.type),), expr.type)
