"""Chooses the joins that are better written as subqueries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import walk
from doomc.codegen.ir.operators import AGGREGATES

_ALL_ROWS = ir.op(O.TOTAL_ROWS)


def reading_all_first(query: ir.Query) -> ir.Query:
    """A query that has all its answers before it gives the first.

    A plain sort would not do: Firebird sorts a wide row without its columns, and reads them again later.
    """

    def inner(join: ir.Join) -> ir.Join:
        is_late = join.outputs and join.query.joins and not any(map(walk.has_aggregate, join.outputs))
        return attrs.evolve(join, query=reading_all_first(join.query)) if is_late else join

    return attrs.evolve(query, order=((_ALL_ROWS, False), *query.order), joins=tuple(map(inner, query.joins)))


def reads_all_first(query: ir.Query) -> bool:
    return any(key == _ALL_ROWS for key, _ in query.order)


def as_subqueries(query: ir.Query, outputs: Iterable[ir.Expr]) -> dict[int, ir.Join]:
    """The joins to write as subqueries, by their sources. There are two kinds.

    A lateral join of which only the presence matters is EXISTS. A row that a group's key refers to need
    be read only once for each group.
    """
    if reads_all_first(query):
        return {}  # A subquery would not be run until its row was fetched.
    outputs = list(outputs)
    used = [*walk.query_operands(query), *outputs]
    found = {}
    for join in query.joins:
        source = join.query.source
        others = attrs.evolve(query, joins=tuple(each for each in query.joins if each is not join))
        if len(join.outputs) == 1 and isinstance(join.outputs[0], ir.Column) and not query.group:
            outside = [*walk.query_operands(others), *outputs]
            if not any(column.source == source for expr in outside for column in _read(expr)):
                found[source] = join
        elif query.group and not join.outputs and not join.is_many and _follows_key(query, join):
            totals = [
                each
                for expr in used
                for each in walk.subexpressions(expr)
                if getattr(each, "operator", None) in AGGREGATES
            ]
            per_row = [*walk.query_operands(attrs.evolve(others, order=(), having=ir.TRUE)), *totals]
            if not any(column.source == source for expr in per_row for column in walk.columns(expr)):
                found[source] = join
    return found


def _read(expr: ir.Expr) -> Iterator[ir.Column]:
    """The columns whose values an expression needs, beyond whether they are None."""
    if isinstance(expr, ir.Column):
        yield expr
    elif isinstance(expr, ir.Op) and not (expr.operator is O.IS_NULL and isinstance(expr.args[0], ir.Column)):
        for arg in expr.args:
            yield from _read(arg)


def _follows_key(query: ir.Query, join: ir.Join) -> bool:
    return all(
        isinstance(value, ir.Column)
        and value in query.group
        and value.type.kind not in (ir.Kind.STR, ir.Kind.BYTES)
        for _, value in join.query.equal
    )
