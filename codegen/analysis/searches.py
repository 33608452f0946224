"""The tests that an index can answer."""

from __future__ import annotations

from collections.abc import Container, Iterator

import attrs

from .. import ir
from ..ir import Operator as O
from ..ir import op, walk
from ..ir.operators import MIRRORED

RANGES = (O.LT, O.LE, O.GT, O.GE)
_STRINGS = (ir.Kind.STR, ir.Kind.BYTES)


def conjuncts(condition: ir.Expr) -> list[ir.Expr]:
    if isinstance(condition, ir.Op) and condition.operator is O.AND:
        return [each for arg in condition.args for each in conjuncts(arg)]
    return [] if condition == ir.TRUE else [condition]


def bare(expr: ir.Expr) -> ir.Column | None:
    """The column that this is in SQL. An integer is written as it is where a decimal is wanted."""
    match expr:
        case ir.Op(O.RESCALE, (inner, _)) if not expr.type.low:
            expr = inner
        case ir.Op(O.AS_STORED, (inner,)):
            expr = inner
    return expr if isinstance(expr, ir.Column) else None


def comparison(test: ir.Expr) -> tuple[ir.Column, O, ir.Expr] | None:
    """A test as `column operator value`, where the value does not depend on the column's row."""
    if not isinstance(test, ir.Op) or test.operator not in (*MIRRORED, O.SAME):
        return None
    mirrored = MIRRORED.get(test.operator, O.SAME)
    for which, (side, value) in ((test.operator, test.args), (mirrored, test.args[::-1])):
        column = bare(side)
        if column and all(each.source != column.source for each in walk.columns(value)):
            return column, which, value
    return None


def prefix_test(test: ir.Expr) -> tuple[ir.Column, ir.Expr, bool] | None:
    """For a test that implies `column.startswith(text)`: the two, and whether it means no more."""
    if isinstance(test, ir.Op) and test.operator is O.EQ and test.args[0].type.kind is ir.Kind.STR:
        for start, text in (test.args, test.args[::-1]):
            match start:
                case ir.Op(O.SLICE, (ir.Column() as column, ir.Const(0), count)) if all(
                    each.source != column.source for each in walk.columns(text)
                ):
                    return column, text, count == op(O.LEN, text)
    return None


def searched(test: ir.Expr, *, as_lowered: bool = False) -> ir.Column | None:
    """The column whose index could answer a test with no `and` or `or`.

    With `as_lowered`, the test is about to be printed, so one of text counts only if it has SQL's own form.
    """
    match test:
        case ir.Op(O.IS_NULL | O.ONE_OF | O.STARTS, (ir.Column() as column, *_)):
            return column
        case ir.Op(O.AMONG, (ir.Column() as column, *_)) if not as_lowered:
            return column
        case ir.Op(O.NOT_BEFORE, sides):
            return next(filter(None, map(bare, sides)), None)
        case ir.Column():
            return test
    if (found := comparison(test)) and found[1] is not O.NE:
        is_exact_order = found[1] in RANGES and found[2].type.kind in _STRINGS
        return None if as_lowered and is_exact_order else found[0]
    prefix = None if as_lowered else prefix_test(test)
    return prefix[0] if prefix else None


def narrows(test: ir.Expr, columns: Container[ir.Expr | None], *, as_lowered: bool = False) -> bool:
    """Whether indexes on these columns can find all the rows that pass a test."""
    match test:
        case ir.Op(O.AND, sides):
            return any(narrows(each, columns, as_lowered=as_lowered) for each in sides)
        case ir.Op(O.OR, sides):
            varying = [each for each in sides if walk.columns(each)]
            return bool(varying) and all(narrows(each, columns, as_lowered=as_lowered) for each in varying)
    if not as_lowered and any(each in columns and ends(test, each) for each in walk.columns(test)):
        return True
    return searched(test, as_lowered=as_lowered) in columns


Bound = tuple[ir.Expr, ir.Expr]
"""A value, and the condition under which it does not hold. Both are the same for all rows."""


def ends(test: ir.Expr, column: ir.Column) -> dict[O, Bound]:
    """The bounds that a test sets a column: the least value under GE, and the greatest under LE."""
    match test:
        case ir.Op(O.AND, (left, right)):
            return ends(right, column) | ends(left, column)
        case ir.Op(O.OR, (left, right)):
            return _either(left, right, column)
        case ir.Op(O.IF_ELSE, (choice, then, otherwise)):
            # This is how tuples are compared.
            return _either(ir.all_of(choice, then) if walk.columns(choice) else choice, otherwise, column)
    found = comparison(test)
    if not found or found[0] != column or walk.columns(found[2]):
        return {}
    _, which, value = found
    sides = {O.GT: [O.GE], O.GE: [O.GE], O.LT: [O.LE], O.LE: [O.LE], O.EQ: [O.GE, O.LE]}
    return dict.fromkeys(sides.get(which, ()), (value, ir.FALSE))


def _either(left: ir.Expr, right: ir.Expr, column: ir.Column) -> dict[O, Bound]:
    for fixed, other in ((left, right), (right, left)):
        if not walk.columns(fixed):
            found = ends(other, column).items()
            return {side: (value, ir.any_of(fixed, unless)) for side, (value, unless) in found}
    others = ends(right, column)
    return {side: bound for side, bound in ends(left, column).items() if others.get(side) == bound}


def fixed_columns(query: ir.Query) -> set[str]:
    """The columns of a query's first table that it tests for one value."""
    found = filter(None, map(comparison, conjuncts(query.condition)))
    return {name for name, _ in query.equal} | {
        column.name
        for column, which, value in found
        if which in (O.EQ, O.SAME) and column.source == query.source and not walk.columns(value)
    }


def known_indexes(table: ir.Table) -> list[tuple[str, ...]]:
    return [*ascending_indexes(table), *table.descending]


def ascending_indexes(table: ir.Table) -> Iterator[tuple[str, ...]]:
    """An existing table may have more than its class shows."""
    if table.key and not (table.binding and table.binding.is_view):
        yield table.key
        yield from table.indexes
        yield from (link.columns for link in (table.binding.links if table.binding else ()))


def next_columns(query: ir.Query) -> set[ir.Column]:
    """The columns that a known index can search or sort by, given those that the query fixes."""
    fixed = fixed_columns(query)
    following = (next((n for n in index if n not in fixed), None) for index in known_indexes(query.table))
    return {query.table.column(name, query.source) for name in following if name}


def with_test(query: ir.Query, test: ir.Expr) -> ir.Query:
    """The query with one more test. One of a column for a value is kept apart, as the plan depends on it."""
    found = comparison(test)
    if found and found[1] in (O.EQ, O.SAME) and not walk.columns(found[2]):
        column, which, value = found
        is_alike = which is O.SAME or not (
            value.type.nullable and query.table.columns.get(column.name, value.type).nullable
        )
        if column.source == query.source and is_alike and value.type.kind is column.type.kind:
            return attrs.evolve(query, equal=(*query.equal, (column.name, value)))
    return attrs.evolve(query, condition=ir.all_of(query.condition, test))


def may_leave(scan: ir.Scan) -> bool:
    """Whether a loop may end before its last row, other than by an error."""
    inside = list(walk.statements(scan.body))
    labels = {each.label for each in inside if isinstance(each, ir.Loop | ir.Scan | ir.Block)}
    return any(
        isinstance(each, ir.Return) or (isinstance(each, ir.Break) and each.label not in labels)
        for each in inside
    )
