"""Keeps a routine from losing another transaction's update in READ COMMITTED without read consistency.

There, each statement sees the latest commits, so a row may change between the routine's read and its write,
and Firebird does not mind. So the routine notes the database's commit number as it begins, and a write to a
row that was committed after that is an update conflict, as it would be in a snapshot. At the other levels
Firebird sees to this itself, and the number is NULL.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.build import SqlObject
from doomc.codegen.ir import walk

from .support import Support

BEGAN = "doomc$began"
DECLARATION = f"DECLARE {BEGAN} BIGINT;"
START = (
    "IF (RDB$GET_CONTEXT('SYSTEM', 'SNAPSHOT_NUMBER') IS NULL) THEN "
    f"{BEGAN} = RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN');"
)


def tables_at_risk(module: ir.Module) -> frozenset[ir.Table]:
    """Those that a unit reads in one statement, and updates or deletes from in another."""
    read: set[ir.Table] = set()
    changed: set[ir.Table] = set()
    reads_any = False
    for stmt in (each for function in module.functions.values() for each in walk.statements(function.body)):
        reads_any |= invokes(stmt)
        action = stmt.action if isinstance(stmt, ir.Attempt) else stmt
        if isinstance(action, ir.Store | ir.Delete) or (
            isinstance(action, ir.Change) and action.verb != "insert"
        ):
            changed.add(action.table)
        if isinstance(action, ir.Change):
            # MERGE reads its rows before it writes them.
            is_apart = action.query.joins or action.verb == "insert" or action.old
            read.update(each.table for each in walk.sources(action.query) if is_apart)
        elif isinstance(action, ir.Pick | ir.Scan) or (isinstance(action, ir.Load) and action.fields):
            read.update(walk.tables(action))
    return frozenset(table for table in changed if not table.scratch and (reads_any or table in read))


def unchanged(support: Support, table: ir.Table, alias: str = "") -> str:
    """A test of the row that is about to be written. It is true, or raises."""
    rows = support.name("conflicts")
    # No statement raises SQLSTATE 40001 at will, so this brings about a real conflict, on a row of its own.
    name = support.library(
        "unchanged",
        lambda: (
            f"""(committed BIGINT, began BIGINT) RETURNS BOOLEAN
AS
BEGIN
  IF (committed <= began) THEN RETURN TRUE;
  IN AUTONOMOUS TRANSACTION DO UPDATE OR INSERT INTO {rows} (id) VALUES (1) MATCHING (id);
  FOR SELECT id FROM {rows} AS CURSOR stale DO
  BEGIN
    IN AUTONOMOUS TRANSACTION DO UPDATE {rows} SET id = 1;
    UPDATE {rows} SET id = 1 WHERE CURRENT OF stale;
  END
  RETURN FALSE;
END"""
        ),
    )
    committed = f"RDB$GET_TRANSACTION_CN({alias}RDB$RECORD_VERSION)"
    if table.binding and table.binding.is_view:
        # A view's rows have no version, so any commit at all counts.
        committed = "RDB$GET_CONTEXT('SYSTEM', 'GLOBAL_CN')"
    return f"(:{BEGAN} IS NULL OR {name}({committed}, :{BEGAN}))"


def table_objects(support: Support) -> list[SqlObject]:
    if support.name("unchanged") not in support.functions:
        return []
    name, column = support.name("conflicts"), "id INTEGER NOT NULL"
    sql = f"CREATE GLOBAL TEMPORARY TABLE {name} (\n  {column}\n) ON COMMIT PRESERVE ROWS"
    return [SqlObject("table", name, sql, "schema", columns=(column,))]
