"""Replace a call of a small function by its body.

    x = call half(a)       =>    n = a
                                 x = n >> 1

A call costs as much as fifteen assignments. Functions are taken callees first and tidied as they go, so
that each is judged by the size it ends up with. A call that is made often may take a larger one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

import attrs

from .. import ir
from ..analysis.calls import call_graph, callees, cycles_bottom_up
from ..analysis.frequency import call_frequencies, shares
from ..ir import walk

_SMALL = 10
_OFTEN = 2.5
_SMALL_AND_OFTEN = 30
_ONLY_CALL_AND_OFTEN = 120
_LARGEST_CALLER = 600


def inline_calls(module: ir.Module, tidy: Callable[[ir.Function], ir.Function]) -> ir.Module:
    functions = dict(module.functions)
    sites = Counter(name for function in functions.values() for name in callees(function.body))
    sites.update(entry.function for entry in module.entries)
    frequencies = call_frequencies(functions, (entry.function for entry in module.entries))
    for cycle in cycles_bottom_up(call_graph(functions)):
        for name in reversed(cycle):
            inliner = _Inliner(functions[name], functions, sites, name in module.dispatchers)
            body = inliner.body(functions[name].body, frequencies[name])
            functions[name] = tidy(attrs.evolve(functions[name], body=body, inlined=frozenset(inliner.taken)))
    return module.with_functions(functions)


class _Inliner:
    def __init__(
        self, caller: ir.Function, functions: dict[str, ir.Function], sites: Counter[str], is_dispatcher: bool
    ) -> None:
        self.caller, self.functions, self.sites = caller, functions, sites
        self.names = ir.Names.of(caller)
        self.taken: set[str] = set()
        self.room = 0 if is_dispatcher else _LARGEST_CALLER - walk.size(caller.body)

    def body(self, body: ir.Body, frequency: float) -> ir.Body:
        result: list[ir.Stmt] = []
        for stmt in body:
            if isinstance(stmt, ir.Call) and self._take(self.functions[stmt.function], frequency):
                result += expand(stmt, self.functions[stmt.function], self.names)
            else:
                result.append(self._inside(stmt, frequency))
        return tuple(result)

    def _inside(self, stmt: ir.Stmt, frequency: float) -> ir.Stmt:
        each = iter(shares(stmt, self.functions))
        return walk.map_bodies(stmt, lambda inner: self.body(inner, frequency * next(each)))

    def _take(self, callee: ir.Function, frequency: float) -> bool:
        size = walk.size(callee.body)
        limit = _ONLY_CALL_AND_OFTEN if self.sites[callee.name] == 1 else _SMALL_AND_OFTEN
        limit = limit if frequency >= _OFTEN else _SMALL
        if (
            size > limit
            or callee.is_cold
            or (size > self.room and size > 2)
            or callee.name in (self.caller.name, *callees(callee.body))
        ):
            return False
        self.room -= size
        self.taken |= {callee.name, *callee.inlined}
        return True


def expand(call: ir.Call, callee: ir.Function, names: ir.Names) -> ir.Body:
    """The statements that do what a call does, with names that are new to the caller."""
    fresh: dict[str, str] = {}
    done = names.fresh(callee.name)

    def renamed(name: str) -> str:
        return fresh.get(name) or fresh.setdefault(name, names.fresh(name))

    def rename(var: ir.Var) -> ir.Var:
        return var if var.is_global else ir.Var(renamed(var.name), var.type)

    def relabel(stmt: ir.Stmt) -> ir.Body:
        if stmt.span and call.span:
            stmt = attrs.evolve(stmt, span=stmt.span.inlined_at(call.span))
        if isinstance(stmt, ir.Loop | ir.Block | ir.Scan | ir.Break):
            return (attrs.evolve(stmt, label=renamed(stmt.label)),)
        if isinstance(stmt, ir.Return):
            # Results that the caller ignores are still evaluated, as they may raise.
            targets = call.targets or [names.var("unused", value.type) for value in stmt.values]
            results = (ir.Assign(*pair, span=stmt.span) for pair in zip(targets, stmt.values, strict=True))
            return (*results, ir.Break(done, span=stmt.span))
        return (stmt,)

    pairs = zip(callee.parameters, call.args, strict=True)
    arguments = tuple(ir.Assign(rename(var), arg, span=call.span) for var, arg in pairs)
    body = walk.rewrite_statements(walk.rename_variables(callee.body, rename), relabel)
    return (*arguments, ir.Block(done, body, span=call.span))
