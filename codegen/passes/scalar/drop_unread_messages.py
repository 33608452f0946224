"""Don't keep the text of an exception that no handler of a routine reads.

    error.text = f"{name} is short"; error.site = 1    =>    error.site = 1

Taking a message out of Firebird's report costs more than the write that failed. Comes after the split into
routines, so that one routine that reads a message does not slow the others.
"""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import walk

from ..environment import Environment


def drop_unread_messages(module: ir.Module, _: Environment) -> ir.Module:
    if ir.ERROR_TEXT not in module.globals:
        return module
    everything = (stmt for function in module.functions.values() for stmt in walk.statements(function.body))
    if any(var.name == ir.ERROR_TEXT for stmt in everything for var in walk.reads(stmt)):
        return module

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        is_text = isinstance(stmt, ir.Assign) and stmt.target.name == ir.ERROR_TEXT
        return () if is_text and not any(map(ir.can_raise, walk.operands(stmt))) else (stmt,)

    functions = module.functions.items()
    return module.with_functions(
        {name: each.with_body(walk.rewrite_statements(each.body, rewrite)) for name, each in functions}
    )
