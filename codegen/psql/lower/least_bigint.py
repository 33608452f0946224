"""Works around Firebird's index key for the least BIGINT, which is that of zero.

    pick min(.n) from t()    =>    found = pick .id from t() if .n == -2**63
                                   if found is None: pick min(.n) from t()
                                   else:             pick min(.n + 0) from t()

An index finds that value by equality, but misplaces it in a range or an order, whether it is in a row or is
the lower bound. `+ 0` hides a column from its index. Where the index may save much, it is hidden only in
the rare case that needs it. A decimal of up to 18 digits has the same keys.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis import searches
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.ir.operators import MIRRORED

_RANGES = (O.LT, O.LE, O.GT, O.GE)
_EXTREMES = (O.LEAST, O.GREATEST)
_INTEGER_DIGITS = 9
Reading = ir.Pick | ir.Scan | ir.Change


def avoid_least_bigint(stmt: ir.Stmt, names: ir.Names) -> ir.Body:
    if not isinstance(stmt, Reading):
        return (stmt,)
    safe = _hidden(stmt, but=None)
    column = _worth_its_index(stmt) if safe != stmt else None
    if column is None:
        return (safe,)
    query, least = stmt.query, _least(stmt.query.table, column.name)
    assert least is not None
    lower = [bound for each, which, bound in _ranges(query) if each == column and which in (O.GT, O.GE)]
    if lower:
        # These exclude the least value, unless one of them is it or lies below.
        probe: ir.Body = ()
        is_affected = ir.any_of(*(_is_least(bound, least) for bound in lower))
    else:
        found = names.var("least", column.type.or_null())
        sought = ir.Query(query.table, (*_fixed(query), (column.name, least)), source=query.source)
        probe = (ir.Pick(sought, ((column, found),), span=stmt.span),)
        is_affected = ir.negate(op(O.IS_NULL, found))
    quick = _hidden(stmt, but=column)
    return (
        (quick,)
        if is_affected == ir.FALSE
        else (*probe, ir.If(is_affected, (safe,), (quick,), span=stmt.span))
    )


def _least(table: ir.Table, name: str) -> ir.Const | None:
    """The misplaced value, if a column can hold it and may have an index."""
    known = table.columns.get(name)
    if known is None or not (
        table.binding or any(name in index for index in (*table.indexes, *table.descending))
    ):
        return None
    if known.kind is ir.Kind.DECIMAL and _INTEGER_DIGITS < known.high <= scalars.SHORT_DIGITS:
        return ir.const(Decimal(f"{scalars.MIN64}e{-known.low}"))
    return ir.const(scalars.MIN64) if known.kind is ir.Kind.INT and known.low == scalars.MIN64 else None


def _is_least(bound: ir.Expr, least: ir.Const) -> ir.Expr:
    known = bound.type
    if known.kind is not least.type.kind:
        return op(O.LE, *(op(O.RESCALE, e, 0) if e.type.kind is ir.Kind.INT else e for e in (bound, least)))
    if bound == ir.null(known) or (known.kind is ir.Kind.INT and known.low > scalars.MIN64):
        return ir.FALSE
    return op(O.LE, bound, least)


def _ranges(query: ir.Query) -> Iterator[tuple[ir.Column, O, ir.Expr]]:
    """The tests that compare a column of the first table with what is the same for all rows."""
    for test in searches.conjuncts(query.condition):
        if isinstance(test, ir.Op) and test.operator in _RANGES:
            for which, (side, bound) in (
                (test.operator, test.args),
                (MIRRORED[test.operator], test.args[::-1]),
            ):
                column = searches.bare(side)
                if column and column.source == query.source and not walk.columns(bound):
                    yield column, which, bound


def _fixed(query: ir.Query) -> tuple[tuple[str, ir.Expr], ...]:
    return tuple(pair for pair in query.equal if not walk.columns(pair[1]))


def _worth_its_index(stmt: Reading) -> ir.Column | None:
    """A column whose index may spare reading most rows: by a range, or by an order that is left early."""
    query = stmt.query
    wanted = [column for column, _, _ in _ranges(query)]
    outputs = [] if isinstance(stmt, ir.Change) else [value for value, _ in stmt.outputs]
    leaves = isinstance(stmt, ir.Scan) and (query.window or _may_leave(stmt))
    if (isinstance(stmt, ir.Pick) or leaves) and not (query.table.binding and query.equal):
        firsts = [key for key, _ in query.order[:1]]
        firsts += [each.args[0] for each in outputs if isinstance(each, ir.Op) and each.operator in _EXTREMES]
        wanted += [each for each in firsts if isinstance(each, ir.Column) and each.source == query.source]
    return next((each for each in wanted if _least(query.table, each.name)), None)


def _may_leave(scan: ir.Scan) -> bool:
    """A generator's reader may stop early too."""
    return searches.may_leave(scan) or any(isinstance(each, ir.Yield) for each in walk.statements(scan.body))


def _hidden(stmt: Reading, but: ir.Column | None) -> Reading:
    """The statement, with no index of such a column used for a range or an order."""
    tables = {each.source: each.table for each in walk.sources(stmt.query)}

    def hide(expr: ir.Expr) -> ir.Expr:
        column = searches.bare(expr)
        if not column or column == but or not _least(tables[column.source], column.name):
            return expr
        zero = ir.ZERO if expr.type.kind is ir.Kind.INT else ir.const(Decimal(0))
        return ir.Op(O.ADD, (expr, zero), expr.type)

    query = _hidden_in(stmt.query, hide)
    if isinstance(stmt, ir.Change):
        return attrs.evolve(stmt, query=query)
    outputs = tuple((_totals(value, stmt.query, hide), var) for value, var in stmt.outputs)
    return attrs.evolve(stmt, query=query, outputs=outputs)


def _hidden_in(query: ir.Query, hide: Callable[[ir.Expr], ir.Expr]) -> ir.Query:
    def tests(expr: ir.Expr) -> ir.Expr:
        if not isinstance(expr, ir.Op) or expr.operator not in (*_RANGES, O.AND, O.OR, O.NOT):
            return expr
        return ir.Op(
            expr.operator, tuple(map(hide if expr.operator in _RANGES else tests, expr.args)), expr.type
        )

    fixed = {query.table.column(name, query.source) for name, _ in query.equal}
    joins = (
        attrs.evolve(
            join,
            query=_hidden_in(join.query, hide),
            outputs=tuple(_totals(each, join.query, hide) for each in join.outputs),
        )
        for join in query.joins
    )
    return attrs.evolve(
        query,
        condition=tests(query.condition),
        order=tuple((key if key in fixed or query.group else hide(key), down) for key, down in query.order),
        group=tuple(map(hide, query.group)),
        joins=tuple(joins),
    )


def _totals(output: ir.Expr, query: ir.Query, hide: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """Firebird takes a lone MIN or MAX from the end of an index."""
    if isinstance(output, ir.Op) and output.operator in _EXTREMES and not query.group:
        return ir.Op(output.operator, (hide(output.args[0]),), output.type)
    return output
