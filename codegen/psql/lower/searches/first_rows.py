"""Lets an index find the first few rows of an order that has more keys than the index.

    scan ... from article() by .price, .sku window 0, 10
    =>
    scan p = .price from article() by .price window 0, 10: edge = p
    scan ... from article() if .price <= edge by .price, .sku window 0, 10

Python's sorts are stable, so an order ends in the table's key, and Firebird can't finish a sort that an index
has begun. Any ten rows have a greatest price, and the first ten are no dearer. So it does not matter that
Firebird orders text in another way.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis import searches
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ...emit.dml import existing, plans
from . import text

_KINDS = (ir.Kind.INT, ir.Kind.DECIMAL, ir.Kind.DATE, ir.Kind.TIMESTAMP, ir.Kind.TIME)


def with_edge(stmt: ir.Pick | ir.Scan, names: ir.Names) -> tuple[ir.Body, ir.Pick | ir.Scan]:
    """The statements that find the edge, and the query that stops there."""
    query = stmt.query
    stop = query.window[1] if query.window else ir.ONE if isinstance(stmt, ir.Pick) else None
    order = plans.varying_order(query)
    if stop is None or not order or query.group or stop.type.low >= 2**31:
        return (), stmt
    column, descends = order[0]
    if not isinstance(column, ir.Column) or not _gains(query, column, order):
        return (), stmt
    is_text = column.type.kind is ir.Kind.STR
    value, edge = names.var(column.name, column.type), names.var("edge", column.type.or_null())
    beyond, within = (O.LT, O.GE) if descends else (O.GT, O.LE)
    note: ir.Stmt = ir.Assign(edge, value, span=stmt.span)
    if is_text:
        note = ir.If(ir.any_of(op(O.IS_NULL, edge), op(beyond, value, edge)), (note,), span=stmt.span)
    key = op(O.AS_STORED, column) if is_text else column
    first = attrs.evolve(query, order=((key, descends),), window=(ir.ZERO, stop))
    probe = ir.Scan(names.fresh("first"), first, ((column, value),), (note,), span=stmt.span)
    bounded = attrs.evolve(query, condition=ir.all_of(op(within, column, edge), query.condition))
    return (ir.Assign(edge, ir.null(edge.type), span=stmt.span), probe), attrs.evolve(stmt, query=bounded)


def _gains(query: ir.Query, column: ir.Column, order: list[tuple[ir.Expr, bool]]) -> bool:
    table = query.table
    if column.source != query.source or existing.is_derived(table, column.name):
        return False
    if not (
        text.is_ordered(table, column.name) if column.type.kind is ir.Kind.STR else column.type.kind in _KINDS
    ):
        return False
    if table.columns[column.name].nullable and not _rules_out_none(query, column):
        return False
    if plans.follows_an_index(query, order) and column.type.kind is not ir.Kind.STR:
        return False
    if not table.binding:
        return plans.can_walk(query, column.name, descends=order[0][1])
    # The table's other indexes are not known. A test for one value most likely leaves few rows to sort.
    if len(order) == 1 and column.type.kind is not ir.Kind.STR:
        return False
    return not searches.fixed_columns(query) or (
        column in searches.next_columns(query) and not any(map(walk.columns, dict(query.equal).values()))
    )


def _rules_out_none(query: ir.Query, column: ir.Column) -> bool:
    return ir.negate(op(O.IS_NULL, column)) in searches.conjuncts(query.condition)
