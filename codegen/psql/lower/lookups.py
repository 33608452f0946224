"""Counts the subqueries that look up keys, since each is one of a routine's 256 contexts."""

from __future__ import annotations

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..emit.dml import queries, writes
from ..emit.support import Support
from ..emit.values.expressions import LOOKUP_ALIAS, Translator
from ..nodes import Node


def lookups_in(stmt: ir.Stmt) -> int:
    """They nest, and are repeated with the expressions that have them, so only the SQL itself can tell."""
    has_joins = isinstance(stmt, ir.Pick | ir.Scan | ir.Change) and bool(stmt.query.joins)
    bindings = (table.binding for table in walk.tables(stmt) if table.binding)
    # An Amend assigns only references that need no lookup.
    if isinstance(stmt, ir.Amend) or not any(
        has_joins or any(link.is_looked_up for link in each.links) for each in bindings
    ):
        return 0
    translator = Translator(Support("counting"), lambda var: var.name, lambda var: var.type, in_sql=True)
    tree = _sql(translator, stmt.action if isinstance(stmt, ir.Attempt) else stmt)
    return sum(table.alias.startswith(LOOKUP_ALIAS) for table in tree.find_all(exp.Table))


def _sql(translator: Translator, stmt: ir.Stmt) -> Node:
    match stmt:
        case ir.Load(table, row, fields):
            return queries.select_row(translator, table, row, [table.key[0], *(name for name, _ in fields)])
        case ir.Pick() | ir.Scan():
            return queries.select(translator, stmt)
        case ir.Insert():
            return writes.insert(translator, stmt)
        case ir.Store():
            return writes.update(translator, stmt, False)
        case ir.Intrinsic():
            return writes.lock(translator, stmt, False)
        case ir.Delete():
            return writes.delete(translator, stmt, False)
    assert isinstance(stmt, ir.Change)
    return writes.change(translator, stmt, False)
