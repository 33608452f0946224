"""Move the locals of sub-routines out into the enclosing routine, where functions share them.

    declare function f ... as        declare x integer;
      declare x integer;       =>    declare function f ... as

Firebird sets up every local at every call, but an outer variable only once. Locals of the same name
and type share a variable unless one is live across a call that can reach the other. One that is live
across a recursive call stays a local. So do strings, which Firebird copies at each read from outside,
and what a loop reads, since an outer variable is a little slower to reach.
This runs on the functions of one unit, last.
"""

from __future__ import annotations

import itertools
from collections import defaultdict

import attrs

from .. import ir
from ..analysis.calls import call_graph, cycles_bottom_up
from ..analysis.liveness import Live, rewrite_backwards
from ..analysis.storage import local_storage, storage_class, variable_types
from ..ir import walk
from ..ir.names import stem

_NUMBERS = (ir.Kind.INT, ir.Kind.BOOL, ir.Kind.FLOAT)


def share_locals(module: ir.Module, main: str) -> ir.Module:
    functions = dict(module.functions)
    graph = call_graph(functions)
    slots: dict[str, ir.Var] = {}
    used: dict[str, set[str]] = {}
    for cycle in cycles_bottom_up(graph):
        inside: set[str] = set()
        for name in cycle:
            if name != main:
                functions[name] = _share(functions[name], cycle, used, slots, inside)
        inside.update(*(used.get(callee, ()) for name in cycle for callee in graph[name]))
        used.update(dict.fromkeys(cycle, inside))
    shared = {name: ir.Global(var, ir.null(var.type)) for name, var in sorted(slots.items())}
    return attrs.evolve(module, functions=functions, globals=module.globals | shared)


def _calls_spanned(function: ir.Function) -> dict[str, set[str]]:
    """For each local, the functions that are called while its value is still needed."""
    spanned: dict[str, set[str]] = defaultdict(set)

    def note(stmt: ir.Stmt, live: Live) -> ir.Stmt:
        if isinstance(stmt, ir.Call):
            for name in live.difference(var.name for var in stmt.targets):
                spanned[name].add(stmt.function)
        elif isinstance(stmt, ir.Scan):
            # Firebird reads a query's variables again for each row.
            called = {each.function for each in walk.statements(stmt.body) if isinstance(each, ir.Call)}
            for var in walk.reads(stmt):
                spanned[var.name] |= called
        return stmt

    rewrite_backwards(function.body, note)
    return spanned


def _used_in_loops(function: ir.Function) -> set[str]:
    loops = (stmt for stmt in walk.statements(function.body) if isinstance(stmt, ir.Loop | ir.Scan))
    return {var.name for loop in loops for stmt in walk.statements(loop.body) for var in walk.reads(stmt)}


def _share(
    function: ir.Function,
    cycle: list[str],
    used: dict[str, set[str]],
    slots: dict[str, ir.Var],
    inside: set[str],
) -> ir.Function:
    spanned, busy = _calls_spanned(function), _used_in_loops(function)
    movable = {
        name: storage_class(known)
        for name, known in local_storage(function).items()
        if spanned[name].isdisjoint(cycle) and known.kind in _NUMBERS and name not in busy
    }
    staying = {f".{name}" for name in variable_types(function).keys() - movable.keys()}
    moved: dict[str, str] = {}
    for name, held in movable.items():
        taken = staying.union(moved.values(), *(used[callee] for callee in spanned[name]))
        candidates = (f".{stem(name)}" + (f"${n}" if n > 1 else "") for n in itertools.count(1))
        slot = next(
            each
            for each in candidates
            if each not in taken and (each not in slots or slots[each].type == held)
        )
        slots[slot] = ir.Var(slot, held, is_global=True)
        moved[name] = slot
    inside.update(moved.values())

    def rename(var: ir.Var) -> ir.Var:
        return ir.Var(moved[var.name], var.type, is_global=True) if var.name in moved else var

    return function.with_body(walk.rename_variables(function.body, rename))
