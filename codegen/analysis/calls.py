"""The call graph."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from .. import ir
from ..ir import walk

CallGraph = Mapping[str, list[str]]


def callees(body: ir.Body) -> list[str]:
    """The function of each call in a body, in order."""
    return [stmt.function for stmt in walk.statements(body) if isinstance(stmt, ir.Call)]


def call_graph(functions: Mapping[str, ir.Function]) -> CallGraph:
    """The callees of each function. Those that are defined in another module are left out."""
    return {
        name: [callee for callee in dict.fromkeys(callees(function.body)) if callee in functions]
        for name, function in functions.items()
    }


def reachable(graph: CallGraph, roots: Iterable[str]) -> set[str]:
    found: set[str] = set()
    pending = list(roots)
    while pending:
        name = pending.pop()
        if name not in found and name in graph:
            found.add(name)
            pending += graph[name]
    return found


def functions_needed_by(roots: Iterable[str], functions: Mapping[str, ir.Function]) -> dict[str, ir.Function]:
    """The roots and all that they call, in the order that they had."""
    needed: set[str] = set()
    pending = list(roots)
    while pending:
        name = pending.pop()
        if name in functions and name not in needed:
            needed.add(name)
            pending += callees(functions[name].body)
    return {name: function for name, function in functions.items() if name in needed}


def cycles_bottom_up(graph: CallGraph) -> list[list[str]]:
    """The strongly connected components, each after all that it calls (Tarjan's algorithm)."""
    order: dict[str, int] = {}
    lowest: dict[str, int] = {}
    stack: list[str] = []
    components = []

    def visit(name: str) -> None:
        order[name] = lowest[name] = len(order)
        depth = len(stack)
        stack.append(name)
        for callee in graph[name]:
            if callee not in order:
                visit(callee)
            lowest[name] = min(lowest[name], lowest[callee])
        if lowest[name] == order[name]:
            components.append(stack[depth:][::-1])
            lowest.update(dict.fromkeys(stack[depth:], len(graph)))
            del stack[depth:]

    for name in sorted(graph):
        if name not in order:
            visit(name)
    return components
