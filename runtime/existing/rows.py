"""The host's own reads and writes of existing tables, in plain data."""

from __future__ import annotations

import graphlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from doomc.codegen import ir
from doomc.codegen.ir.tables import POSITION
from doomc.codegen.manifest import Fields, Manifest, Table, decode, encode
from doomc.codegen.manifest.bindings import STAND_IN_POSITION, bound_table
from doomc.codegen.psql.naming import quoted, sql_type
from doomc.dsl import MissingRowError

if TYPE_CHECKING:
    from doomc.runtime.engines.base import Engine

    from .host_sql import HostSql

Execute = Callable[[str, Sequence[Any]], list[tuple[Any, ...]]]


def parents_first(tables: Iterable[Table]) -> list[Table]:
    """Each table after those that its rows can't do without. Raises `graphlib.CycleError`."""
    wanted = {table.name: table for table in tables}
    graph = {
        name: [each for each in table.references(optional=False).values() if each != name]
        for name, table in wanted.items()
    }
    return [wanted[name] for name in graphlib.TopologicalSorter(graph).static_order() if name in wanted]


def replace_rows(engine: Engine, tables: Mapping[str, list[Fields]]) -> None:
    """Give existing tables these rows, in an order that their foreign keys allow, and number on from them.

    Optional references may form cycles, so they are None until all the rows are there.
    """
    order = parents_first(engine.manifest.tables[name] for name in tables)
    emptied = {table: dict.fromkeys(table.references(optional=True)) for table in order}
    for table in order:
        for row in engine.rows(table.name) if emptied[table] else ():
            if any(row[name] is not None for name in emptied[table]):
                engine.update(table.name, table.id_of(row), **emptied[table])
    for table in reversed(order):
        engine.delete(table.name)
    for table in order:
        engine.insert(table.name, [row | emptied[table] for row in tables[table.name]])
        engine.restart_numbering(table.name)
    for table in order:
        for row in tables[table.name]:
            if given := {name: row[name] for name in emptied[table] if row[name] is not None}:
                engine.update(table.name, table.id_of(row), **given)


class ExistingRows:
    """One existing table, through a Firebird connection."""

    def __init__(self, manifest: Manifest, name: str, execute: Execute) -> None:
        self._manifest, self._declared, self.execute = manifest, manifest.tables[name], execute
        self.name = quoted(self._declared.binding.name)
        self._statements: dict[object, str] = {}

    @cached_property
    def table(self) -> ir.Table:
        query = "SELECT 1 FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$field_name = ?"
        is_stand_in = bool(self.execute(query, (self._declared.binding.name, STAND_IN_POSITION)))
        return bound_table(self._declared, self._manifest.tables, is_stand_in=is_stand_in)

    @cached_property
    def _sql(self) -> HostSql:
        # It needs sqlglot, which is slow to import and which most programs never need once they are built.
        from .host_sql import HostSql

        return HostSql(self.table)

    @cached_property
    def _identities(self) -> list[tuple[Any, ...]]:
        """Each identity column, its sequence, and whether it is GENERATED ALWAYS."""
        query = """SELECT TRIM(TRAILING FROM rdb$field_name), TRIM(TRAILING FROM rdb$generator_name),
                     rdb$identity_type = 0
                   FROM rdb$relation_fields WHERE rdb$relation_name = ? AND rdb$generator_name IS NOT NULL"""
        return self.execute(query, (self._declared.binding.name,))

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
        defaults = self._declared.defaults()
        positions = [name for name, each in self._columns.items() if each == POSITION]
        is_numbered = False
        for row in rows:
            encoded = self._declared.encode({**defaults, **row}).items()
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
        leaves = [leaf for field in self._declared.key for leaf in self._declared.fields[field].leaves]
        values = zip(leaves, row_id if len(leaves) > 1 else [row_id], strict=True)
        parts = [part for leaf, value in values for part in encode(leaf, value)]
        return dict(zip(self.table.key, parts, strict=True))

    def update(self, row_id: Any, fields: Mapping[str, Any]) -> None:
        values = self._declared.encode(fields)
        if fixed := fields.keys() & set(self._declared.key):
            raise AttributeError(f"{min(fixed)} is part of the key of {self._declared.name}")
        if values and not self._run("update", self._key(row_id) | values, self._sql.update):
            raise MissingRowError(f"{self._declared.name} has no row {row_id!r}")

    def delete(self, equal: Mapping[str, Any]) -> None:
        # A row may refer to an earlier one of its own table.
        for row in reversed(self.select(equal)):
            self._run("delete", self._key(self._declared.id_of(row)), self._sql.delete)

    @cached_property
    def _selection(self) -> str:
        return self._sql.select()

    def select(self, equal: Mapping[str, Any]) -> list[Fields]:
        found = map(iter, self.execute(self._selection, ()))
        rows = [
            {name: decode(kind, parts, {}) for name, kind in self._declared.fields.items()} for parts in found
        ]
        exact = (row for row in rows if all(row[name] == value for name, value in equal.items()))
        return sorted(exact, key=self._declared.id_of)
