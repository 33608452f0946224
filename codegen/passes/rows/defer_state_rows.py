"""Read a state's row when it is first needed, and write it back only if it was.

    load cast[1](pose=cast.pose)         if finale:
    if finale:                               if not cast.is$read: call read$cast()
        cast.pose += 1             =>        cast.pose += 1
    store cast[1](pose=cast.pose)        if cast.is$read: store cast[1](pose=cast.pose)

A routine otherwise reads every state that any path through it uses. A state that each call needs, or that
is used all over, is left to load_and_save_state. Safe because nothing else writes the row meanwhile, except
the host while a generator waits, after which it is read again, and an insert, through the trigger that
keeps its table's counter, before which it is read.
"""

from __future__ import annotations

from collections import Counter

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.dataflow import ForwardFlow
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.ir import scalars, walk

from ..environment import Environment

Homes = dict[str, ir.Table]
"""For each stored global, its state."""
_MOST_USERS = 12


def defer_state_rows(module: ir.Module, _: Environment) -> ir.Module:
    homes = {name: each.home[0] for name, each in module.globals.items() if each.home}
    everything = [stmt for function in module.functions.values() for stmt in walk.statements(function.body)]
    users = Counter(table for each in module.functions.values() for table in _used_in(each.body, homes))
    if len(users) < 2 or any(map(invokes, everything)):
        return module
    needed = _always_used(module, module.entries[0].function, homes, set())
    tables = [each for each in module.tables if 0 < users[each] <= _MOST_USERS and each not in needed]
    written = {var.name for stmt in everything for var in walk.targets(stmt)}
    used = written | {var.name for stmt in everything for var in walk.reads(stmt)}
    tables = [table for table in tables if any(homes.get(name) is table for name in used)]
    deferred = {name: table for name, table in homes.items() if table in tables}
    functions = {
        name: function.with_body(_Guards(deferred).run(function.body, set()))
        if _used_in(function.body, deferred)
        else function
        for name, function in module.functions.items()
    }
    variables, epilogue = dict(module.globals), module.epilogue
    for table in tables:
        flag = _flag(table)
        own = [each for name, each in module.globals.items() if deferred.get(name) is table and name in used]
        fields = tuple((each.home[1], each.var) for each in own if each.home)
        reading = (ir.Load(table, ir.ONE, fields), ir.Assign(flag, ir.TRUE))
        functions[_reader(table)] = ir.Function(_reader(table), (), (), reading)
        variables.update((var.name, ir.Global(var, ir.null(var.type))) for _, var in fields)
        variables[flag.name] = ir.Global(flag, ir.FALSE)
        if changed := tuple((column, var) for column, var in fields if var.name in written):
            epilogue += (ir.If(flag, (ir.Store(table, ir.ONE, changed, if_changed=True),)),)
        if any(isinstance(stmt, ir.Yield) for stmt in everything):
            epilogue += (ir.Assign(flag, ir.FALSE),)
    return attrs.evolve(module, functions=functions, globals=variables, epilogue=epilogue)


def _flag(table: ir.Table) -> ir.Var:
    return ir.Var(f"{table.name}.is$read", scalars.BOOL, is_global=True)


def _reader(table: ir.Table) -> str:
    return f"read${table.name}"


def _used_by(stmt: ir.Stmt, homes: Homes) -> set[ir.Table]:
    """By the statement itself, apart from its bodies."""
    names = [var.name for var in (*walk.reads(stmt), *walk.targets(stmt)) if var.is_global]
    action = stmt.action if isinstance(stmt, ir.Attempt) else stmt
    if isinstance(action, ir.Insert) or (isinstance(action, ir.Change) and action.verb == "insert"):
        names.append(f"{action.table.name}.last$id")
    return {homes[name] for name in names if name in homes}


def _used_in(body: ir.Body, homes: Homes) -> set[ir.Table]:
    return {table for stmt in walk.statements(body) for table in _used_by(stmt, homes)}


def _always_used(module: ir.Module, name: str, homes: Homes, seen: set[str]) -> set[ir.Table]:
    """The states that a function uses outside any branch, and before any early return."""
    used: set[ir.Table] = set()
    if name in seen or name not in module.functions:
        return used
    seen.add(name)
    for stmt in module.functions[name].body:
        used |= _used_by(stmt, homes) if isinstance(stmt, ir.If) else _used_in((stmt,), homes)
        if isinstance(stmt, ir.Call):
            used |= _always_used(module, stmt.function, homes, seen)
        if any(isinstance(each, ir.Return) for each in walk.statements((stmt,))):
            break
    return used


class _Guards(ForwardFlow[set[ir.Table]]):
    """The facts are the states that are sure to have been read."""

    def __init__(self, homes: Homes) -> None:
        super().__init__()
        self.homes = homes

    def copy(self, facts: set[ir.Table]) -> set[ir.Table]:
        return facts.copy()

    def join(self, first: set[ir.Table], second: set[ir.Table]) -> set[ir.Table]:
        return first & second

    def before_branch(self, branch: ir.If, facts: set[ir.Table]) -> ir.Body:
        return self._guards(branch, facts)

    def step(self, stmt: ir.Stmt, facts: set[ir.Table]) -> ir.Body:
        guards = self._guards(stmt, facts)
        if isinstance(stmt, ir.Yield):
            facts.clear()
        return (*guards, stmt)

    def enter_loop(self, loop: ir.Loop | ir.Scan, facts: set[ir.Table]) -> ir.Body:
        guards = self._guards(loop, facts)
        if any(isinstance(stmt, ir.Yield) for stmt in walk.statements(loop.body)):
            facts.clear()
        else:
            for stmt in loop.body:  # Once, and not in each round.
                guards += self._guards(stmt, facts)
        return (*guards, loop)

    def _guards(self, stmt: ir.Stmt, facts: set[ir.Table]) -> ir.Body:
        unread = sorted(_used_by(stmt, self.homes) - facts, key=lambda table: table.name)
        facts.update(unread)
        return tuple(
            ir.If(ir.negate(_flag(table)), (ir.Call((), _reader(table), (), span=stmt.span),), span=stmt.span)
            for table in unread
        )
