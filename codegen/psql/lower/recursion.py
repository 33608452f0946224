"""Makes runaway recursion an error. Left alone, Firebird overruns its native stack and dies.

    def even(n): ... odd(n - 1)       =>    def even(n, depth):
                                                if depth > 2000: raise RecursionError
                                                ... odd(n - 1, depth + 1)

Firebird allows 1,001 live calls of each function, and a server's stack holds about 3,000 in all. So a
routine whose cycles are small needs nothing. In any other, each function that can recurse counts its depth.
"""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.calls import CallGraph, call_graph, cycles_bottom_up
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.passes.environment import Environment

from .units import MAIN

MAX_DEPTH = 2_000
_LIVE_CALLS = 1_001
_SAFE_DEPTH = 2_200
_DEPTH = ir.Var("$depth", scalars.integer(0, scalars.MAX32 - 1))


def guard_recursion(module: ir.Module, _: Environment) -> ir.Module:
    graph = call_graph(module.functions)
    deepest: dict[str, int] = {}
    counting: set[str] = set()
    for cycle in cycles_bottom_up(graph):
        callees = {callee for name in cycle for callee in graph[name]}
        recurses = not callees.isdisjoint(cycle)
        below = max((deepest[callee] for callee in callees.difference(cycle)), default=0)
        deepest.update(dict.fromkeys(cycle, below + (len(cycle) * _LIVE_CALLS if recurses else 1)))
        if recurses or deepest[cycle[0]] > _SAFE_DEPTH - MAX_DEPTH or not callees.isdisjoint(counting):
            counting.update(cycle)
    if deepest[MAIN] <= _SAFE_DEPTH:
        return module
    checking = _checkpoints({name: [c for c in graph[name] if c in counting] for name in counting})
    return module.with_functions(
        {
            name: _counted(function, counting, name in checking, name == MAIN)
            if name in counting
            else function
            for name, function in module.functions.items()
        }
    )


def _checkpoints(graph: CallGraph) -> set[str]:
    """Few functions, such that no chain of calls goes far without meeting one."""
    chosen: set[str] = set()
    unchecked: dict[str, int] = {}
    active: set[str] = set()

    def visit(name: str) -> None:
        active.add(name)
        for callee in graph[name]:
            if callee in active:
                chosen.add(callee)
            elif callee not in unchecked:
                visit(callee)
        active.remove(name)
        unchecked[name] = 1 + max((unchecked[each] for each in graph[name] if each not in chosen), default=0)
        if unchecked[name] > _SAFE_DEPTH - MAX_DEPTH:
            chosen.add(name)

    visit(MAIN)
    return chosen - {MAIN}


def _counted(function: ir.Function, counting: set[str], checks: bool, is_main: bool) -> ir.Function:
    deeper = ir.ONE if is_main else op(O.ADD, _DEPTH, 1)

    def pass_on(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Call) and stmt.function in counting:
            return (attrs.evolve(stmt, args=(*stmt.args, deeper)),)
        return (stmt,)

    body = walk.rewrite_statements(function.body, pass_on)
    if checks:
        failure = ir.Raise("RecursionError", ir.const("maximum recursion depth exceeded"), span=function.span)
        body = (ir.If(op(O.GT, _DEPTH, MAX_DEPTH), (failure,), span=function.span), *body)
    parameters = function.parameters if is_main else (*function.parameters, _DEPTH)
    return attrs.evolve(function, parameters=parameters, body=body)
