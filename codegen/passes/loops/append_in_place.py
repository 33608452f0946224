"""Appends to a local blob in a loop without copying it.

    while ...:                          while ...:
        s = blob_concat(s, line)   =>       s = append(s, line)
    return s                            return blob_close(s)

BLOB_APPEND changes a blob in place until something reads it, so every other use of the variable reads it
first, and so does whatever gives it a blob that someone else may hold. This comes after the passes that
take variables to be values.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.passes.environment import Environment, each_function


def _appended(stmt: ir.Stmt) -> list[ir.Expr]:
    """What a statement adds to the end of a local, if that is all that it does."""
    if not isinstance(stmt, ir.Assign) or stmt.target.is_global:
        return []
    start, pieces = stmt.value, []
    while isinstance(start, ir.Op) and start.operator is O.BLOB_CONCAT:
        start, piece = start.args
        pieces.append(piece)
    reads_itself = any(stmt.target in walk.variables(piece) for piece in pieces)
    return pieces[::-1] if start == stmt.target and not reads_itself else []


@each_function
def append_in_place(function: ir.Function, _: Environment) -> ir.Function:
    loops = (stmt for stmt in walk.statements(function.body) if isinstance(stmt, ir.Loop | ir.Scan))
    appends = (stmt for loop in loops for stmt in walk.statements(loop.body) if _appended(stmt))
    growing = {var for stmt in appends for var in walk.targets(stmt)}
    if not growing:
        return function

    def closed(expr: ir.Expr) -> ir.Expr:
        return walk.substitute(expr, lambda var: op(O.BLOB_CLOSE, var) if var in growing else var)

    def closing(variables: list[ir.Var]) -> ir.Body:
        return tuple(ir.Assign(var, closed(var)) for var in variables if var in growing)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Assign) and stmt.target in growing and (pieces := _appended(stmt)):
            # One at a time, as an append of several may read a piece after it has begun to write.
            var = stmt.target
            return tuple(ir.Assign(var, op(O.APPEND, var, closed(each)), span=stmt.span) for each in pieces)
        may_be_open = isinstance(stmt, ir.Assign | ir.Call | ir.Invoke)
        return walk.map_expressions(stmt, closed), *closing(list(walk.targets(stmt)) if may_be_open else [])

    body = walk.rewrite_statements(function.body, rewrite)
    return function.with_body((*closing(list(function.parameters)), *body))
