"""Finds the arrays that can't be held in variables, where assigning a reference makes a copy.

    b = a; b.append(1); use(a)        shared
    b = a; a = []; b.append(1)        not shared: nothing else names the array when it is changed

A copy behaves as the array itself does unless one of the two is changed while the other may still be read.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.calls import call_graph, cycles_bottom_up
from doomc.codegen.analysis.liveness import Live, rewrite_backwards
from doomc.codegen.ir import arrays, walk

from .classes import Class, Classes, Functions, Partition


def mark_shared(functions: Functions, classes: Classes) -> None:
    changes = [(function, stmt.array) for function, stmt in classes.uses if isinstance(stmt, ir.ArrayChange)]
    changed_globals = _changed_globals(functions, changes)
    names = dict.fromkeys(function.name for function, _ in classes.uses)
    known = {var for each in changed_globals.values() for var in each}
    stale: set[str] = set()
    count = -1
    while count < (count := len(stale)):
        found = [_Aliases(functions[name], classes, stale, known) for name in names]
        stale.update(each.function.name for each in found if not each.returns_fresh_arrays())
    changed = {classes.of(*change) for change in changes}
    for which in [which for each in found for which in each.conflicts(changed_globals) if which in changed]:
        classes.share(which)


def _changed_globals(
    functions: Functions, changes: list[tuple[ir.Function, ir.Expr]]
) -> dict[str, set[ir.Var]]:
    """The globals whose arrays each function may change, through all that it calls."""
    found: dict[str, set[ir.Var]] = defaultdict(set)
    for function, array in changes:
        if isinstance(array, ir.Var) and array.is_global:
            found[function.name].add(array)
    graph = call_graph(functions) if found else {}
    for cycle in cycles_bottom_up(graph):
        together = {var for name in cycle for each in (name, *graph[name]) for var in found[each]}
        found.update(dict.fromkeys(cycle, together))
    return found


class _Aliases:
    """A function's references, in groups that are assigned to one another.

    A group is `copied` if a source of such an assignment is read again, and `foreign` if its array may have
    a name outside the function. `stale` are the functions that may return an array that has one.
    """

    def __init__(
        self, function: ir.Function, classes: Classes, stale: set[str], changed_globals: set[ir.Var]
    ) -> None:
        self.function, self.classes, self.groups = function, classes, Partition()
        self.statements: list[tuple[ir.Stmt, Live]] = []
        rewrite_backwards(function.body, self._note)
        variables = set(filter(arrays.is_array, function.parameters))
        copied, foreign = set(), set(variables)
        for stmt, live in self.statements:
            for target in filter(arrays.is_array, walk.targets(stmt)):
                sources = _variables(stmt.value) if isinstance(stmt, ir.Assign) else []
                if isinstance(stmt, ir.Call) and stmt.function in stale:
                    given = (*(var for arg in stmt.args for var in _variables(arg)), *changed_globals)
                    sources = [var for var in given if self._class(var) == self._class(target)]
                    foreign.add(target)
                variables.update((target, *sources))
                for source in sources:
                    self.groups.unite(source, target)
                    if source != target and (source.is_global or source.name in live or target in foreign):
                        copied.add(source)
        self.copied, self.foreign = set(map(self.groups.find, copied)), set(map(self.groups.find, foreign))
        self.members: dict[Hashable, set[ir.Var]] = defaultdict(set)
        for var in variables:
            self.members[self.groups.find(var)].add(var)

    def _note(self, stmt: ir.Stmt, live: Live) -> ir.Stmt:
        self.statements.append((stmt, live))
        return stmt

    def _class(self, var: ir.Var) -> Class:
        return self.classes.of(self.function, var)

    def _is_known_outside(self, var: ir.Var, but: ir.Var | None = None) -> bool:
        group = self.groups.find(var)
        return group in self.foreign or any(each.is_global for each in {var, *self.members[group]} - {but})

    def returns_fresh_arrays(self) -> bool:
        for stmt in walk.statements(self.function.body):
            if isinstance(stmt, ir.Return):
                returned = [var for value in stmt.values for var in _variables(value)]
                groups = set(map(self.groups.find, returned))
                if len(groups) < len(returned) or any(map(self._is_known_outside, returned)):
                    return False
        return True

    def conflicts(self, changed_globals: dict[str, set[ir.Var]]) -> Iterator[Class]:
        for stmt, live in self.statements:
            match stmt:
                case ir.Assign(target) if target.is_global and arrays.is_array(target):
                    if self._is_known_outside(target, but=target):
                        yield self._class(target)
                case ir.Call(_, name, args):
                    passed = {var.name for arg in args for var in _variables(arg)}
                    for var in changed_globals[name]:
                        if var.name in passed or self._has_live_alias(var, live | passed):
                            yield self._class(var)
                case ir.Put(var) | ir.Extend(var) | ir.Splice(var) | ir.Truncate(var) if isinstance(
                    var, ir.Var
                ):
                    if self.groups.find(var) in self.foreign or self._has_live_alias(var, live):
                        yield self._class(var)

    def _has_live_alias(self, var: ir.Var, live: Live) -> bool:
        group = self.groups.find(var)
        return group in self.copied and any(
            each.is_global or each.name in live for each in self.members[group] - {var}
        )


def _variables(reference: ir.Expr) -> list[ir.Var]:
    choices = arrays.choices(reference) if arrays.is_array(reference) else []
    return [each for each in choices if isinstance(each, ir.Var)]
