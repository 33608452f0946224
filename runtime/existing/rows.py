"""The host's own reads and writes of existing tables, in plain data."""

from __future__ import annotations

import graphlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from doomc.codegen import bindings, ir, layout, types
from doomc.codegen.psql.naming import column_name, quoted, table_name
from doomc.dsl import MissingRowError
from doomc.dsl.store import initial_values

if TYPE_CHECKING:
    from ..engine import Engine, Fields

Execute = Callable[[str, Sequence[Any]], list[tuple[Any, ...]]]


def id_of(cls: type[Any], row: Mapping[str, Any]) -> Any:
    """A row's key as a reference holds it: the value of its one column, or a tuple of several."""
    fields = cls._binding.key if types.is_existing(cls) else ("id",)
    flat = [part for name in fields for part in (row[name] if isinstance(row[name], tuple) else [row[name]])]
    return flat[0] if len(flat) == 1 else tuple(flat)


def references(cls: type[Any], *, optional: bool) -> dict[str, type[Any]]:
    """The fields that refer to other rows, with their tables."""
    kinds = {
        name: kind
        for name, kind in types.fields_of(cls).items()
        if isinstance(kind, types.Optional) == optional
    }
    return {
        name: inner.cls
        for name, kind in kinds.items()
        if isinstance(inner := types.without_none(kind), types.Ref)
    }


def parents_first(classes: Iterable[type[Any]]) -> list[type[Any]]:
    """Each table after those that its rows can't do without."""
    wanted = list(classes)
    graph = {
        cls: [each for each in references(cls, optional=False).values() if each is not cls] for cls in wanted
    }
    return [cls for cls in graphlib.TopologicalSorter(graph).static_order() if cls in wanted]


def replace_rows(engine: Engine, tables: Mapping[str, list[Fields]]) -> None:
    """Give existing tables these rows, in an order that their foreign keys allow, and number on from them."""
    order = parents_first(engine.program.tables[name] for name in tables)
    loose = {cls: dict.fromkeys(references(cls, optional=True)) for cls in order}
    for cls in order:
        for row in engine.rows(cls.__name__) if loose[cls] else ():
            if any(row[name] is not None for name in loose[cls]):
                engine.update(cls.__name__, id_of(cls, row), **loose[cls])
    for cls in reversed(order):
        engine.delete(cls.__name__)
    for cls in order:
        engine.insert(cls.__name__, [row | loose[cls] for row in tables[cls.__name__]])
        engine.restart_numbering(cls.__name__)
    for cls in order:
        for row in tables[cls.__name__]:
            if given := {name: row[name] for name in loose[cls] if row[name] is not None}:
                engine.update(cls.__name__, id_of(cls, row), **given)


class ExistingRows:
    """One existing table, through a Firebird connection."""

    def __init__(self, cls: type[Any], execute: Execute) -> None:
        self.cls, self.execute = cls, execute
        self.table, self.kinds = bindings.table_of(cls), types.fields_of(cls)
        self.name = table_name(self.table)

    def _encoded(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {
            column: part
            for field, value in fields.items()
            for column, part in zip(
                bindings.columns_of(self.cls, field), layout.encode(self.kinds[field], value), strict=True
            )
        }

    def _matching(self, values: Mapping[str, Any]) -> str:
        tests = (f"{column_name(self.table, name)} IS NOT DISTINCT FROM ?" for name in values)
        return " AND ".join(["TRUE", *tests])

    @cached_property
    def _identities(self) -> list[tuple[Any, ...]]:
        """Each identity column, its sequence, and whether it is GENERATED ALWAYS."""
        query = """SELECT TRIM(TRAILING FROM rdb$field_name), TRIM(TRAILING FROM rdb$generator_name),
                     rdb$identity_type = 0
                   FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$generator_name IS NOT NULL"""
        return self.execute(query, (self.cls._binding.name,))

    def _is_always_generated(self) -> bool:
        """Only then must an insert say that it overrides the identity, and only then may it."""
        query = "SELECT 1 FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$identity_type = 0"
        return bool(self.execute(query, (self.cls._binding.name,)))

    def insert(self, rows: Iterable[Mapping[str, Any]]) -> None:
        given = initial_values(self.cls).items()
        defaults = {name: value for name, value in given if not bindings.is_generated(self.cls, name)}
        is_numbered = False
        for row in rows:
            values = self._encoded({**defaults, **row})
            named = {self.cls._binding.columns[name].names[0] for name in row}
            always = [is_always for column, _, is_always in self._identities if column in named]
            columns = ", ".join(column_name(self.table, name) for name in values)
            marks, overriding = ", ".join("?" * len(values)), " OVERRIDING SYSTEM VALUE" * any(always)
            contents = f"({columns}){overriding} VALUES ({marks})" if values else "DEFAULT VALUES"
            self.execute(f"INSERT INTO {self.name} {contents}", list(values.values()))
            is_numbered |= bool(always)
        if is_numbered:
            self.number_from_rows(may_go_back=False)

    def number_from_rows(self, *, may_go_back: bool) -> None:
        for column, sequence, _ in self._identities:
            last = f"(SELECT COALESCE(MAXVALUE(MAX({quoted(column)}), 0), 0) FROM {self.name})"
            step = f"{last} - GEN_ID({quoted(sequence)}, 0)"
            step = step if may_go_back else f"MAXVALUE({step}, 0)"
            self.execute(f"SELECT GEN_ID({quoted(sequence)}, {step}) FROM rdb$database", ())

    def update(self, row_id: Any, fields: Mapping[str, Any]) -> None:
        values, parts = self._encoded(fields), layout.encode(types.Ref(self.cls), row_id)
        changes = ", ".join(f"{column_name(self.table, name)} = ?" for name in values)
        has_key = " AND ".join(f"{column_name(self.table, name)} = ?" for name in self.table.key)
        sql = f"UPDATE {self.name} SET {changes} WHERE {has_key} RETURNING 1"
        if values and not self.execute(sql, [*values.values(), *parts]):
            raise MissingRowError(f"{self.cls.__name__} has no row {row_id!r}")

    def delete(self, equal: Mapping[str, Any]) -> None:
        values = self._encoded(equal)
        # A row may refer to an earlier one of its own table.
        order = ", ".join(f"{column_name(self.table, name)} DESC" for name in self.table.key)
        self.execute(
            f"DELETE FROM {self.name} WHERE {self._matching(values)} ORDER BY {order}", list(values.values())
        )

    def select(self, equal: Mapping[str, Any]) -> list[Fields]:
        values, binding = self._encoded(equal), self.table.binding
        assert binding is not None
        columns = (
            f"TRIM(TRAILING FROM {column_name(self.table, name)})"
            if name in binding.padded and held.kind is ir.Kind.STR
            else column_name(self.table, name)
            for name, held in self.table.columns.items()
        )
        sql = f"SELECT {', '.join(columns)} FROM {self.name} WHERE {self._matching(values)}"
        found = map(iter, self.execute(sql, list(values.values())))
        rows = [
            {name: layout.decode(kind, parts, {}) for name, kind in self.kinds.items()} for parts in found
        ]
        exact = (row for row in rows if all(row[name] == value for name, value in equal.items()))
        return sorted(exact, key=lambda row: id_of(self.cls, row))
