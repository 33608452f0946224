"""Emptying an existing table whose rows refer to one another.

Firebird checks a foreign key after each row that it deletes, and Python once all have gone.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir.statements import Reference
from doomc.codegen.psql.naming import quoted, table_name

from ..support import Support


def self_references(table: ir.Table) -> list[Reference]:
    links = table.binding.links if table.binding else ()
    return [link for link in links if link.target.name == table.name and link.on_delete == "refuse"]


def clear(support: Support, table: ir.Table) -> str:
    """A call, so that a refusal undoes all of it."""
    return support.library(f"clear${table.name}", lambda: _function(table)) + "()"


def _function(table: ir.Table) -> str:
    """Rows that nothing refers to go first. A round that finds none has met cycles, which are then cut."""
    name, links = table_name(table), self_references(table)
    is_leaf = " AND ".join(
        f"NOT EXISTS(SELECT 1 FROM {name} child WHERE child.RDB$DB_KEY <> t.RDB$DB_KEY AND "
        + " AND ".join(
            f"child.{quoted(own)} = t.{quoted(key)}"
            for own, key in zip(link.names, link.referred, strict=True)
        )
        + ")"
        for link in links
    )
    cuts = [
        f"{quoted(own)} = {'NULL' if table.columns[link.columns[0]].nullable else quoted(key)}"
        for link in links
        for own, key in zip(link.names, link.referred, strict=True)
    ]
    # A row most often refers to an earlier one, so one round backwards takes a whole tree.
    backwards = ", ".join(f"{quoted(each)} DESC" for each in links[0].referred)
    lines = [
        "RETURNS BOOLEAN",
        "AS",
        "DECLARE candidate BINARY(8);",
        "DECLARE gone BIGINT = 1;",
        "BEGIN",
        "  WHILE (gone > 0) DO",
        "  BEGIN",
        "    gone = 0;",
        f"    FOR SELECT RDB$DB_KEY FROM {name} ORDER BY {backwards} INTO candidate DO",
        "    BEGIN",
        f"      DELETE FROM {name} t WHERE t.RDB$DB_KEY = :candidate AND {is_leaf};",
        "      gone = gone + ROW_COUNT;",
        "    END",
        "  END",
        f"  UPDATE {name} SET {', '.join(cuts)};",
        f"  DELETE FROM {name};",
        "  RETURN TRUE;",
        "END",
    ]
    return "\n".join(lines)
