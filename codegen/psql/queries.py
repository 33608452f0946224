"""The SQL statements inside a routine."""

from __future__ import annotations

from collections.abc import Iterable

from sqlglot import exp

from .. import ir
from ..ir import Operator as O
from ..ir.operators import AGGREGATES
from .dialect import to_sql
from .expressions import Translator
from .naming import index_name, public
from .nodes import Node, word


def _where(translator: Translator, condition: ir.Expr) -> exp.Where | None:
    return None if condition == ir.TRUE else exp.Where(this=translator.node(condition))


def _has_id(table: ir.Table, row: ir.Expr) -> ir.Expr:
    return ir.op(O.EQ, ir.Column("id", table.columns["id"]), row)


def _select(translator: Translator, table: ir.Table, outputs: Iterable[ir.Expr], condition: ir.Expr) -> str:
    nodes: list[Node] = []
    for node in map(translator.node, outputs):
        # ORDER BY can't name a column that is selected twice under one name.
        is_repeated = isinstance(node, exp.Var) and node in nodes
        nodes.append(exp.Alias(this=node, alias=word(f"again${len(nodes)}")) if is_repeated else node)
    source = exp.From(this=word(public(table.name)))
    return to_sql(exp.Select(expressions=nodes, from_=source, where=_where(translator, condition)))


def select_row(translator: Translator, table: ir.Table, row: ir.Expr, columns: Iterable[str]) -> str:
    return _select(
        translator, table, (ir.Column(name, table.columns[name]) for name in columns), _has_id(table, row)
    )


def select(translator: Translator, stmt: ir.Pick | ir.Scan) -> str:
    query, table = stmt.query, stmt.query.table
    tests = []
    for name, value in query.equal:
        column = ir.Column(name, table.columns[name])
        tests.append(
            ir.op(O.IS_NULL, column)
            if value == ir.null(value.type)
            else ir.op(O.SAME if value.type.nullable else O.EQ, column, value)
        )
    text = _select(
        translator, table, (output for output, _ in stmt.outputs), ir.all_of(*tests, query.condition)
    )
    first = stmt.outputs[0][0]
    if isinstance(first, ir.Op) and first.operator in AGGREGATES:
        return text
    return text + _order(translator, query) + (" FETCH FIRST ROW ONLY" if isinstance(stmt, ir.Pick) else "")


def _order(translator: Translator, query: ir.Query) -> str:
    """The plan and the order. Tables are often empty when Firebird plans, so its choice can't be trusted."""
    fixed = {name for name, _ in query.equal}
    keys: dict[ir.Expr, bool] = {}
    for key, descends in query.order:
        if not isinstance(key, ir.Const) and not (isinstance(key, ir.Column) and key.name in fixed):
            keys.setdefault(key, descends)
    table = public(query.table.name)
    index = max(
        (*query.table.indexes, ("id",)), key=lambda each: (_prefix(each, fixed), _sorts(each, fixed, keys))
    )
    name = index_name(query.table, index)
    if keys and _sorts(index, fixed, keys):
        return f" PLAN ({table} ORDER {name}) ORDER BY {', '.join(map(public, index))}"
    plan = f" PLAN ({table} INDEX ({name}))" if _prefix(index, fixed) else ""
    ordered = [
        exp.Ordered(this=node, desc=descends)
        for key, descends in keys.items()
        for node in _sort_keys(translator, key)
    ]
    return plan + (f" ORDER BY {', '.join(map(to_sql, ordered))}" if ordered else "")


def _prefix(index: tuple[str, ...], fixed: set[str]) -> int:
    return next((n for n, name in enumerate(index) if name not in fixed), len(index))


def _sorts(index: tuple[str, ...], fixed: set[str], keys: dict[ir.Expr, bool]) -> bool:
    """Whether walking an index gives this order. It does not for strings, which it pads."""
    rest = index[_prefix(index, fixed) :]
    wanted = [
        key.name
        if isinstance(key, ir.Column)
        and not descends
        and key.type.kind is not ir.Kind.STR
        and key.type.kind is not ir.Kind.BYTES
        else None
        for key, descends in keys.items()
    ]
    return wanted[: len(rest)] == list(rest)


def _sort_keys(translator: Translator, key: ir.Expr) -> list[Node]:
    if key.type.kind in (ir.Kind.STR, ir.Kind.BYTES):
        return [translator.sort_key(key), translator.node(ir.op(O.LEN, key))]
    return [translator.node(key)]


def update(translator: Translator, store: ir.Store) -> str:
    table = store.table
    changes = [
        exp.EQ(this=word(public(name)), expression=translator.stored(value, table.columns[name]))
        for name, value in store.fields
    ]
    condition = _has_id(table, store.row)
    # 0.0 and -0.0 compare equal, so a row with a float is always written.
    if store.if_changed and all(value.type.kind is not ir.Kind.FLOAT for _, value in store.fields):
        same = (ir.op(O.SAME, ir.Column(name, table.columns[name]), value) for name, value in store.fields)
        condition = ir.all_of(condition, ir.any_of(*map(ir.negate, same)))
    where = _where(translator, condition)
    return to_sql(exp.Update(this=word(public(table.name)), expressions=changes, where=where))


def insert(translator: Translator, stmt: ir.Insert) -> str:
    table = stmt.table
    target = exp.Schema(
        this=word(public(table.name)), expressions=[word(public(name)) for name, _ in stmt.fields]
    )
    values = exp.Tuple(
        expressions=[translator.stored(value, table.columns[name]) for name, value in stmt.fields]
    )
    return to_sql(exp.Insert(this=target, expression=exp.Values(expressions=[values])))


def delete(translator: Translator, stmt: ir.Delete) -> str:
    condition = ir.TRUE if stmt.row is None else _has_id(stmt.table, stmt.row)
    return to_sql(exp.Delete(this=word(public(stmt.table.name)), where=_where(translator, condition)))
