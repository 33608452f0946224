"""Emptying an existing table whose rows refer to one another.

Firebird checks a foreign key after each row that it deletes, and Python once all have gone.
"""

from __future__ import annotations

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir.tables import POSITION, Reference
from doomc.codegen.psql import nodes
from doomc.codegen.psql.dialect import to_sql
from doomc.codegen.psql.naming import quoted, table_name
from doomc.codegen.psql.nodes import Node, call, column, equals, infix, joined, word

from ..support import Support


def self_references(table: ir.Table) -> list[Reference]:
    links = table.binding.links if table.binding else ()
    return [link for link in links if link.target.name == table.name and link.on_delete == "refuse"]


def clear(support: Support, table: ir.Table) -> Node:
    """A call, so that a refusal undoes all of it."""
    return call(support.function(f"clear${table.name}", {}, "BOOLEAN", lambda: _body(table)))


def _has_no_child(name: str, link: Reference) -> Node:
    is_other = infix(exp.NEQ, column(POSITION, "child"), column(POSITION, "t"))
    refers = (
        equals(column(quoted(own), "child"), column(quoted(key), "t"))
        for own, key in zip(link.names, link.referred, strict=True)
    )
    children = nodes.select([word(1)], nodes.table(name, "child"), joined(exp.And, [is_other, *refers]))
    return exp.Not(this=nodes.exists(children))


def _body(table: ir.Table) -> str:
    """Rows that nothing refers to go first. A round that finds none has met cycles, which are then cut."""
    name, links = table_name(table), self_references(table)
    # A row most often refers to an earlier one, so one round backwards takes a whole tree.
    candidates = nodes.select([column(POSITION)], nodes.table(name))
    candidates.set("order", nodes.order_by((column(quoted(key)), True) for key in links[0].referred))
    is_candidate = equals(column(POSITION, "t"), nodes.variable("candidate"))
    is_leaf = joined(exp.And, [is_candidate, *(_has_no_child(name, link) for link in links)])
    cuts = {
        quoted(own): word("NULL") if table.columns[link.columns[0]].nullable else column(quoted(key))
        for link in links
        for own, key in zip(link.names, link.referred, strict=True)
    }
    return f"""\
DECLARE candidate BINARY(8);
DECLARE gone BIGINT = 1;
BEGIN
  WHILE (gone > 0) DO
  BEGIN
    gone = 0;
    FOR {to_sql(candidates)} INTO candidate DO
    BEGIN
      {to_sql(nodes.delete(nodes.table(name, "t"), is_leaf))};
      gone = gone + ROW_COUNT;
    END
  END
  {to_sql(nodes.update(nodes.table(name), cuts))};
  {to_sql(nodes.delete(nodes.table(name)))};
  RETURN TRUE;
END"""
