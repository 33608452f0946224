"""What a table's known indexes can do for a query."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis import searches

Order = list[tuple[ir.Expr, bool]]


def varying_order(query: ir.Query) -> Order:
    """The sort keys, less those that are the same in all rows or that repeat an earlier one."""
    fixed = {query.table.column(name, query.source) for name, _ in query.equal}
    keys: dict[ir.Expr, bool] = {}
    for key, descends in query.order:
        if not isinstance(key, ir.Const) and key not in fixed:
            keys.setdefault(key, descends)
    return list(keys.items())


def _unfixed(query: ir.Query, index: tuple[str, ...]) -> list[ir.Expr]:
    """The columns of an index, from the first that is not tested for one value."""
    fixed = {name for name, _ in query.equal}
    start = next((n for n, name in enumerate(index) if name not in fixed), len(index))
    return [query.table.column(name, query.source) for name in index[start:]]


def follows_an_index(query: ir.Query, order: Order) -> bool:
    """Whether the whole of an order is that of an index."""
    keys, directions = [key for key, _ in order], {descends for _, descends in order}
    return len(directions) == 1 and any(
        _unfixed(query, index) == keys for index in _indexes(query.table, descends=any(directions))
    )


def can_walk(query: ir.Query, name: str, *, descends: bool) -> bool:
    """Whether an index has the query's rows in order of this column."""
    first = [query.table.column(name, query.source)]
    return any(_unfixed(query, index)[:1] == first for index in _indexes(query.table, descends=descends))


def _indexes(table: ir.Table, *, descends: bool) -> list[tuple[str, ...]]:
    return list(table.descending if descends else searches.ascending_indexes(table))


def has_better_index(query: ir.Query, chosen: tuple[str, ...]) -> bool:
    """Whether the query's tests narrow another index, and not the one that its order suggests."""
    rest = _unfixed(query, chosen)
    used = len(chosen) - len(rest)
    if rest and any(len(each) - len(_unfixed(query, each)) > used for each in query.table.descending):
        return True
    if not rest or searches.narrows(query.condition, rest[:1], as_lowered=True):
        return False
    others = [
        column
        for index in searches.known_indexes(query.table)
        for column in _unfixed(query, index)[:1]
        if len(index) - len(_unfixed(query, index)) >= used
    ]
    return searches.narrows(query.condition, others, as_lowered=True)
