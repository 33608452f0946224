"""Whether a database's tables are what a program's classes say. The compiled SQL relies on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from doomc.codegen import ir
from doomc.codegen.psql.naming import quoted

from ..firebird import Database
from .schema import INTEGER_BITS, Column, Relation, read_relations

_PLAIN_KINDS = {
    "FLOAT": ir.Kind.FLOAT,
    "DOUBLE PRECISION": ir.Kind.FLOAT,
    "BOOLEAN": ir.Kind.BOOL,
    "DATE": ir.Kind.DATE,
    "TIMESTAMP": ir.Kind.TIMESTAMP,
}


def problems(database: Database, tables: Sequence[ir.Table]) -> list[str]:
    relations = read_relations(database) if tables else {}
    names = {table.name: table.binding.name for table in tables if table.binding}
    found: list[str] = []
    for table in tables:
        name = names[table.name]
        if name in relations:
            found += _of_table(database, table, relations[name], names)
        else:
            found.append(f"there is no table {quoted(name)}")
    return found


def _of_table(
    database: Database, table: ir.Table, relation: Relation, names: dict[str, str]
) -> Iterator[str]:
    binding, shown = table.binding, quoted(relation.name)
    assert binding is not None
    for field, name in binding.columns.items():
        column, held = relation.columns.get(name), table.columns[field]
        if column is None:
            yield f"{shown} has no column {quoted(name)}"
            continue
        if not _holds(held, column, is_padded=field in binding.padded):
            yield f"{shown}.{quoted(name)} is {column.type}, and its field is not: see `doomc reflect`"
            continue
        if binding.utf8 and column.is_text and not column.is_plain_text:
            yield f"{shown}.{quoted(name)} is not plain UTF8 text, and its class says utf8=True"
        misfits = _misfits(held, column)
        if misfits and database.execute(f"SELECT 1 FROM {shown} WHERE {misfits} FETCH FIRST ROW ONLY"):
            yield f"{shown} has rows where {misfits}, which the field's type does not allow"
    for fields, target in binding.references.items():
        columns = {binding.columns[field] for field in fields}
        keys = (
            key
            for key in relation.foreign_keys
            if set(key.columns) == columns and key.table == names.get(target)
        )
        if target in names and not relation.is_view and not any(keys):
            listed = ", ".join(map(quoted, sorted(columns)))
            yield f"{shown} has no foreign key on {listed}: say so with column(foreign_key=False)"
    if relation.has_triggers and not binding.triggers:
        yield f"{shown} has triggers, and its class says triggers=False"


def _holds(held: ir.Scalar, column: Column, *, is_padded: bool) -> bool:
    kind = column.type
    if kind.is_decimal or held.kind is ir.Kind.DECIMAL:
        return (
            held.kind is ir.Kind.DECIMAL and kind.name in (*INTEGER_BITS, "INT128") and kind.scale == held.low
        )
    if kind.name in INTEGER_BITS:
        # Arithmetic is typed by the field, and a BIGINT taken for less would wrap wrongly.
        return held.kind is ir.Kind.INT and not (kind.name == "BIGINT" and held.within(-(2**31), 2**31 - 1))
    if kind.name in ("CHAR", "VARCHAR", "BLOB"):
        if kind.is_binary:
            return held.kind is ir.Kind.BYTES
        return held.kind is ir.Kind.STR and (is_padded or kind.name != "CHAR" or kind.size == 1)
    return _PLAIN_KINDS.get(kind.name) is held.kind


def _misfits(held: ir.Scalar, column: Column) -> str:
    """A test for values that the column allows and the field does not, if there are any such."""
    name, tests = quoted(column.name), []
    if column.is_nullable and not held.nullable:
        tests.append(f"{name} IS NULL")
    if held.kind is ir.Kind.INT:
        reach = 2 ** (INTEGER_BITS[column.type.name] - 1)
        if held.low > -reach or held.high < reach - 1:
            tests.append(f"{name} NOT BETWEEN {held.low} AND {held.high}")
    return " OR ".join(tests)
