"""Keeps variables from sharing a blob with a row.

    load doc[id](body=text)    =>    load doc[id](body=text)
    store doc[id](body=other)        text = blob_copy(text)
                                     store doc[id](body=blob_copy(other))

A variable holds only a blob's id. Firebird frees a row's blob as soon as the transaction that wrote it writes
that column again, and may give the id to another, so the variable would change. Storing a variable's blob
makes it the row's, with the same result.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.ir.scalars import BLOBS
from doomc.codegen.passes.environment import Environment, each_function

_MAKING_ONE = (O.TO_BLOB, O.SEAL, O.BLOB_CONCAT, O.BLOB_COPY)
"""Even a cast or a REPLACE may give the blob that it was given."""


def _shares(expr: ir.Expr) -> list[ir.Var]:
    """The variables whose very blob an expression may give."""
    if expr.type.kind not in BLOBS:
        return []
    if isinstance(expr, ir.Op) and expr.operator not in _MAKING_ONE:
        return [var for arg in expr.args for var in _shares(arg)]
    return [expr] if isinstance(expr, ir.Var) else []


def _own_copy(value: ir.Expr) -> ir.Expr:
    return op(O.BLOB_COPY, value) if _shares(value) else value


def _giving_copies(stmt: ir.Stmt) -> ir.Stmt:
    match stmt:
        case ir.Store() | ir.Insert() | ir.Change() | ir.Amend():
            return attrs.evolve(stmt, fields=tuple((name, _own_copy(value)) for name, value in stmt.fields))
        case ir.Invoke():
            return attrs.evolve(stmt, args=tuple(map(_own_copy, stmt.args)))
        case ir.Attempt():
            return attrs.evolve(stmt, action=_giving_copies(stmt.action))  # type: ignore[arg-type]
    return stmt


@each_function
def copy_stored_blobs(function: ir.Function, environment: Environment) -> ir.Function:
    everything = list(walk.statements(function.body))
    held = (var for stmt in everything for var in (*walk.targets(stmt), *walk.reads(stmt)))
    if not any(var.type.kind in BLOBS for var in held):
        return function
    effects = environment.effects_of(*function.body)
    passed_on = {
        var
        for stmt in everything
        if isinstance(stmt, ir.Assign | ir.Call | ir.Return)
        for operand in walk.operands(stmt)
        for var in _shares(operand)
    }

    def needs_copy(stmt: ir.Stmt, var: ir.Var) -> bool:
        """One that is only looked into or yielded is left, if nothing here can free it."""
        tables = walk.tables(stmt)
        columns = {(table.name, name) for table in tables for name in table.columns}
        return (
            not tables
            or var.is_global
            or var in passed_on
            or effects.disturbs([ir.Query(table) for table in tables], columns)
            or effects.triggers_may_change(tables)
        )

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        stmt = _giving_copies(stmt)
        if isinstance(stmt, ir.Assign | ir.Call):
            return (stmt,)
        fetched = (var for var in walk.targets(stmt) if var.type.kind in BLOBS and needs_copy(stmt, var))
        copies = tuple(ir.Assign(var, op(O.BLOB_COPY, var), span=stmt.span) for var in fetched)
        if isinstance(stmt, ir.Scan):
            return (attrs.evolve(stmt, body=(*copies, *stmt.body)),)
        return (stmt, *copies)

    # A caller in SQL may pass a row's own blob.
    writes = (
        effects.columns_written or effects.tables_deleted_from or effects.invokes or effects.fires_triggers
    )
    passed = (var for var in function.parameters if writes and var.type.kind in BLOBS)
    copies = (ir.Assign(var, op(O.BLOB_COPY, var)) for var in passed)
    return function.with_body((*copies, *walk.rewrite_statements(function.body, rewrite)))
