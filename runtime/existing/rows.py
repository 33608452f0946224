"""The host's own reads and writes of existing tables, in plain data."""

from __future__ import annotations

import graphlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from doomc.codegen import ir
from doomc.codegen.frontend.python.program import bindings, layout, types
from doomc.codegen.ir.statements import POSITION
from doomc.codegen.psql.naming import quoted, sql_type
from doomc.dsl import MissingRowError
from doomc.dsl.store import initial_values

if TYPE_CHECKING:
    from doomc.runtime.engines.base import Engine, Fields

    from .host_sql import HostSql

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
        self.cls, self.execute, self.kinds = cls, execute, types.fields_of(cls)
        self.name = quoted(cls._binding.name)
        self._statements: dict[object, str] = {}

    @cached_property
    def table(self) -> ir.Table:
        query = "SELECT 1 FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$field_name = ?"
        is_stand_in = bool(self.execute(query, (self.cls._binding.name, bindings.STAND_IN_POSITION)))
        return bindings.table_of(self.cls, is_stand_in=is_stand_in)

    @cached_property
    def _sql(self) -> HostSql:
        # It needs sqlglot, which is slow to import and which most programs never need once they are built.
        from .host_sql import HostSql

        return HostSql(self.table)

    def _encoded(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {
            column: part
            for field, value in fields.items()
            for column, part in zip(
                bindings.columns_of(self.cls, field), layout.encode(self.kinds[field], value), strict=True
            )
        }

    @cached_property
    def _identities(self) -> list[tuple[Any, ...]]:
        """Each identity column, its sequence, and whether it is GENERATED ALWAYS."""
        query = """SELECT TRIM(TRAILING FROM rdb$field_name), TRIM(TRAILING FROM rdb$generator_name),
                     rdb$identity_type = 0
                   FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$generator_name IS NOT NULL"""
        return self.execute(query, (self.cls._binding.name,))

    def _run(self, verb: str, values: Mapping[str, Any], write: Callable[[dict[str, ir.Expr]], str]) -> int:
        """Run the statement that `write` makes of a variable for each column, and count the rows."""
        if (shape := (verb, *values)) not in self._statements:
            given = {name: ir.Var(f"p{n}", self.table.columns[name]) for n, name in enumerate(values)}
            inputs = ", ".join(f"{var.name} {sql_type(var.type)} = ?" for var in given.values())
            self._statements[shape] = (
                f"EXECUTE BLOCK{f' ({inputs})' if inputs else ''} RETURNS (written INTEGER) AS "
                f"BEGIN {write(dict(given))}; written = ROW_COUNT; SUSPEND; END"
            )
        return int(self.execute(self._statements[shape], list(values.values()))[0][0])

    def insert(self, rows: Iterable[Mapping[str, Any]]) -> None:
        given = initial_values(self.cls).items()
        defaults = {name: value for name, value in given if not bindings.is_generated(self.cls, name)}
        positions = [name for name, each in self._columns.items() if each == POSITION]
        is_numbered = False
        for row in rows:
            encoded = self._encoded({**defaults, **row}).items()
            values = {name: value for name, value in encoded if name not in positions}
            is_numbered |= bool(self._given_identities(values))
            self._run("insert", values, self._insertion)
        if is_numbered:
            self.number_from_rows(may_go_back=False)

    @property
    def _columns(self) -> dict[str, str]:
        assert self.table.binding is not None
        return self.table.binding.columns

    def _given_identities(self, columns: Iterable[str]) -> list[bool]:
        """For each identity column among these, whether it is GENERATED ALWAYS."""
        named = {self._columns.get(name) for name in columns}
        return [is_always for column, _, is_always in self._identities if column in named]

    def _insertion(self, given: dict[str, ir.Expr]) -> str:
        return self._sql.insert(given, overrides_identity=any(self._given_identities(given)))

    def number_from_rows(self, *, may_go_back: bool) -> None:
        for column, sequence, _ in self._identities:
            last = f"(SELECT COALESCE(MAXVALUE(MAX({quoted(column)}), 0), 0) FROM {self.name})"
            step = f"{last} - GEN_ID({quoted(sequence)}, 0)"
            step = step if may_go_back else f"MAXVALUE({step}, 0)"
            self.execute(f"SELECT GEN_ID({quoted(sequence)}, {step}) FROM rdb$database", ())

    def _key(self, row_id: Any) -> dict[str, Any]:
        return dict(zip(self.table.key, layout.encode(types.Ref(self.cls), row_id), strict=True))

    def update(self, row_id: Any, fields: Mapping[str, Any]) -> None:
        values = self._encoded(fields)
        if fixed := fields.keys() & set(self.cls._binding.key):
            raise AttributeError(f"{min(fixed)} is part of the key of {self.cls.__name__}")
        if values and not self._run("update", self._key(row_id) | values, self._sql.update):
            raise MissingRowError(f"{self.cls.__name__} has no row {row_id!r}")

    def delete(self, equal: Mapping[str, Any]) -> None:
        # A row may refer to an earlier one of its own table.
        for row in reversed(self.select(equal)):
            self._run("delete", self._key(id_of(self.cls, row)), self._sql.delete)

    @cached_property
    def _selection(self) -> str:
        return self._sql.select()

    def select(self, equal: Mapping[str, Any]) -> list[Fields]:
        found = map(iter, self.execute(self._selection, ()))
        rows = [
            {name: layout.decode(kind, parts, {}) for name, kind in self.kinds.items()} for parts in found
        ]
        exact = (row for row in rows if all(row[name] == value for name, value in equal.items()))
        return sorted(exact, key=lambda row: id_of(self.cls, row))
