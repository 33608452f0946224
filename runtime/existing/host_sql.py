"""The SQL for the host's own reads and writes of an existing table. It is the compiler's, less its checks."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.psql import nodes
from doomc.codegen.psql.dialect import to_sql
from doomc.codegen.psql.emit.dml import writes
from doomc.codegen.psql.emit.dml.conditions import assignments
from doomc.codegen.psql.emit.dml.existing import is_position
from doomc.codegen.psql.emit.support import Support
from doomc.codegen.psql.emit.values.dates import with_fixed_offset
from doomc.codegen.psql.emit.values.expressions import Translator
from doomc.codegen.psql.naming import table_name

Given = dict[str, ir.Expr]
"""A variable for each column that a statement is given."""


def aware_column(name: str) -> str:
    return to_sql(with_fixed_offset(nodes.word(name)))


def _for_a_client(column: nodes.Node, held: ir.Scalar) -> nodes.Node:
    return with_fixed_offset(column) if held.kind is ir.Kind.AWARE else column


class HostSql:
    def __init__(self, table: ir.Table) -> None:
        self.table = table
        self._translator = Translator(
            Support("host"), lambda var: var.name, lambda var: var.type, in_sql=True
        )
        self._translator.uses_support = False

    def insert(self, given: Given, *, overrides_identity: bool) -> str:
        values = dict(assignments(self._translator, self.table, given.items()))
        statement = nodes.insert(table_name(self.table), values)
        statement.set("overriding", overrides_identity and bool(values))
        return to_sql(statement)

    def _row(self, given: Given) -> ir.Expr:
        return ir.key_of([given[name] for name in self.table.key])

    def update(self, given: Given) -> str:
        fields = tuple((name, value) for name, value in given.items() if name not in self.table.key)
        return to_sql(writes.update(self._translator, ir.Store(self.table, self._row(given), fields), False))

    def delete(self, given: Given) -> str:
        return to_sql(writes.delete(self._translator, ir.Delete(self.table, self._row(given)), False))

    def select(self) -> str:
        """Plain columns are fetched as they are, so that a text of any length can be."""
        table, binding, translator = (
            self.table,
            self.table.binding,
            self._translator.over(ir.Query(self.table)),
        )
        assert binding is not None
        converted = {
            *binding.encodings,
            *binding.padded,
            *(name for link in binding.links for name in link.columns),
        }
        columns = (
            translator.node(table.column(name))
            if name in converted or is_position(table, name)
            else _for_a_client(translator.bare_column(table.column(name)), held)
            for name, held in table.columns.items()
        )
        return to_sql(nodes.select(columns, nodes.table(table_name(table))))
