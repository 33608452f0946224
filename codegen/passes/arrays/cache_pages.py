"""Keep the page of a paged table that was read last in globals, across calls.

    found = find texel_page[n](data=page)    =>    if not (n is cached.id): call fetch(n)
                                                   page = cached.data; found = cached.found

The cache is emptied after whatever may change the table: a write to it, a routine that the program does not
own, or a yield.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.calls import call_graph, reachable
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.ir.arrays import STORAGE_PREFIX

from ..environment import Environment


def cache_pages(module: ir.Module, _: Environment) -> ir.Module:
    for table in module.tables:
        if table.paged_column:
            module = _with_cache(module, table)
    return module


def _with_cache(module: ir.Module, table: ir.Table) -> ir.Module:
    def is_read(stmt: ir.Stmt) -> bool:
        is_find = isinstance(stmt, ir.Load) and stmt.table is table and stmt.found is not None
        return is_find and [name for name, _ in getattr(stmt, "fields", ())] == [table.paged_column]

    readers = {
        name for name, each in module.functions.items() if any(map(is_read, walk.statements(each.body)))
    }
    if not readers:
        return module
    types = {"id": scalars.INT64, "found": table.columns["id"], "page": table.columns[table.paged_column]}
    number, found, page = (
        ir.Var(f"{STORAGE_PREFIX}{table.name}${name}", known.or_null(name != "page"), is_global=True)
        for name, known in types.items()
    )
    wanted = ir.Var("wanted", scalars.INT64)
    loading = (ir.Load(table, wanted, ((table.paged_column, page),), found), ir.Assign(number, wanted))
    fetch = ir.Function(f"{STORAGE_PREFIX}fetch_{table.name}", (wanted,), (), loading)
    graph = call_graph(module.functions)

    def rewritten(function: ir.Function) -> ir.Function:
        waits = function.is_generator and not readers.isdisjoint(reachable(graph, [function.name]))

        def rewrite(stmt: ir.Stmt) -> ir.Body:
            span = stmt.span
            if isinstance(stmt, ir.Load) and stmt.found and is_read(stmt):
                is_other = ir.negate(op(O.SAME, stmt.row, number))
                return (
                    ir.If(is_other, (ir.Call((), fetch.name, (stmt.row,), span=span),), span=span),
                    ir.Assign(stmt.fields[0][1], page, span=span),
                    ir.Assign(stmt.found, found, span=span),
                )
            if not (_writes(stmt, table) or invokes(stmt) or (waits and isinstance(stmt, ir.Yield))):
                return (stmt,)
            forget = ir.Assign(number, ir.null(number.type), span=span)
            return (walk.map_bodies(stmt, lambda body: (forget, *body)), forget)

        return function.with_body(walk.rewrite_statements(function.body, rewrite))

    functions = {name: rewritten(each) for name, each in module.functions.items()}
    added = {var.name: ir.Global(var, ir.null(var.type)) for var in (number, found, page)}
    return attrs.evolve(module, functions=functions | {fetch.name: fetch}, globals=module.globals | added)


def _writes(stmt: ir.Stmt, table: ir.Table) -> bool:
    """A write to a table that the program does not own may fire a trigger."""
    write = stmt.action if isinstance(stmt, ir.Attempt) else stmt
    if not isinstance(write, ir.Store | ir.Insert | ir.Delete | ir.Change):
        return False
    return write.table is table or write.table.binding is not None
