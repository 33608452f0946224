"""The statements that change tables. One that `is_guarded` has isolation.py's test."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.psql.dialect import to_sql
from doomc.codegen.psql.naming import table_name
from doomc.codegen.psql.nodes import word

from .. import isolation
from ..values.expressions import Translator
from . import clearing
from .conditions import assignments
from .queries import one_row, ordering, selection, where, without_subqueries

Fields = Iterable[tuple[str, ir.Expr]]


def _target(translator: Translator, query: ir.Query) -> str:
    return table_name(query.table) + " t0" * translator.qualifies


def _where(translator: Translator, query: ir.Query, is_guarded: bool) -> str:
    tests = where(translator, query)
    if not is_guarded:
        return tests
    guard = isolation.unchanged(translator.support, query.table, "t0." * translator.qualifies)
    if " OR " in tests:
        tests = f" WHERE ({tests.removeprefix(' WHERE ')})"
    return f"{tests} AND {guard}" if tests else f" WHERE {guard}"


def _update(translator: Translator, query: ir.Query, fields: Fields, is_guarded: bool) -> str:
    changes = (f"{name} = {to_sql(value)}" for name, value in assignments(translator, query.table, fields))
    rows = _where(translator, query, is_guarded) + ordering(translator, query)
    return f"UPDATE {_target(translator, query)} SET {', '.join(changes)}{rows}"


def _delete(translator: Translator, query: ir.Query, is_guarded: bool) -> str:
    return f"DELETE FROM {_target(translator, query)}{_where(translator, query, is_guarded)}"


def _into(table: ir.Table, columns: Iterable[str]) -> str:
    return f"INSERT INTO {table_name(table)} ({', '.join(columns)})"


def update(translator: Translator, store: ir.Store, is_guarded: bool) -> str:
    table = store.table
    query = one_row(table, store.row)
    # 0.0 and -0.0 compare equal, so a row with a float is always written.
    if store.if_changed and all(value.type.kind is not ir.Kind.FLOAT for _, value in store.fields):
        same = (ir.op(O.SAME, table.column(name), value) for name, value in store.fields)
        query = attrs.evolve(query, condition=ir.all_of(query.condition, ir.any_of(*map(ir.negate, same))))
    return _update(translator.over(query), query, store.fields, is_guarded)


def insert(translator: Translator, stmt: ir.Insert) -> str:
    table = stmt.table
    if not stmt.fields:
        return f"INSERT INTO {table_name(table)} DEFAULT VALUES"
    values = dict(assignments(translator, table, stmt.fields))
    return f"{_into(table, values)} VALUES ({', '.join(map(to_sql, values.values()))})"


def delete(translator: Translator, stmt: ir.Delete, is_guarded: bool) -> str:
    if stmt.row is None and clearing.self_references(stmt.table):
        return clearing.clear(translator.support, stmt.table)
    query = ir.Query(stmt.table) if stmt.row is None else one_row(stmt.table, stmt.row)
    return _delete(translator.over(query), query, is_guarded)


def change(translator: Translator, stmt: ir.Change, is_guarded: bool) -> str:
    table, query = stmt.table, stmt.query
    inner = translator.over(query)
    query = without_subqueries(inner, query, [value for _, value in stmt.fields])
    if stmt.verb != "insert" and not query.joins:
        if stmt.verb == "update":
            return _update(inner, query, stmt.fields, is_guarded)
        return _delete(inner, query, is_guarded)
    columns = dict(assignments(inner, table, stmt.fields))
    values = list(columns.values())
    if stmt.verb == "insert":
        return f"{_into(table, columns)} {selection(inner, query, values, names=_names(len(values)))}"
    names = _names(len(values) + 1)
    found = selection(inner, query, [word("t0.RDB$DB_KEY"), *values], names=names)
    changes = (f"{name} = found.{new}" for name, new in zip(columns, names[1:], strict=True))
    action = f"UPDATE SET {', '.join(changes)}" if stmt.verb == "update" else "DELETE"
    guard = f" AND {isolation.unchanged(translator.support, table, 'changed.')}" if is_guarded else ""
    return (
        f"MERGE INTO {table_name(table)} changed USING ({found}) found "
        f"ON changed.RDB$DB_KEY = found.{names[0]} WHEN MATCHED{guard} THEN {action}"
    )


def _names(count: int) -> list[str]:
    return [f"v${n}" for n in range(count)]
