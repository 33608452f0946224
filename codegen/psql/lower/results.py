"""Leaves each sub-routine one result, and passes the others through globals.

    def f(): return a, b         =>    def f(): f.result2 = b; return a
    x, y = call f()                    x = call f(); y = f.result2

A sub-procedure could have several, but only a sub-function is safe in a cycle of calls.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import walk
from doomc.codegen.passes.environment import Environment

from .units import MAIN


def return_one_result(module: ir.Module, _: Environment) -> ir.Module:
    several = {name for name, each in module.functions.items() if len(each.results) > 1 and name != MAIN}
    if not several:
        return module
    added: dict[str, ir.Global] = {}

    def extras(name: str) -> list[ir.Var]:
        declared = enumerate(module.functions[name].results[1:], 2)
        made = [ir.Var(f"{name}.result{n}", known, is_global=True) for n, known in declared]
        added.update((var.name, ir.Global(var, ir.null(var.type))) for var in made)
        return made

    def lowered(function: ir.Function) -> ir.Function:
        def rewrite(stmt: ir.Stmt) -> ir.Body:
            span = stmt.span
            if isinstance(stmt, ir.Return) and stmt.values and function.name in several:
                pairs = zip(extras(function.name), stmt.values[1:], strict=True)
                kept = (ir.Assign(var, value, span=span) for var, value in pairs)
                return (*kept, ir.Return(stmt.values[:1], span=span))
            if isinstance(stmt, ir.Call) and stmt.targets and stmt.function in several:
                taken = zip(stmt.targets[1:], extras(stmt.function), strict=True)
                copies = (
                    ir.Assign(var, extra.typed(extra.type.meet(var.type)), span=span) for var, extra in taken
                )
                return (attrs.evolve(stmt, targets=stmt.targets[:1]), *copies)
            return (stmt,)

        results = function.results[:1] if function.name in several else function.results
        return attrs.evolve(function, results=results, body=walk.rewrite_statements(function.body, rewrite))

    functions = {name: lowered(function) for name, function in module.functions.items()}
    return attrs.evolve(module, functions=functions, globals=module.globals | added)
