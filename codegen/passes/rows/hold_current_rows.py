"""Cache the row of each table that is being worked on in globals, across calls, and write it back once.

    store mobj[m](x=1)     =>    if not (m is mobj.id): call open_mobj(m)
                                 mobj.x = 1

Ids are compared at run time, so this is right however references alias. Opening a row writes back the
one before it, so only a row that will be written again is opened; a lone write to another row goes
straight to the table. A query first closes the open row if a column that it looks at has changed.
Tables that have constraints, or that the program does not own, are left alone: Firebird must see each write.
This runs on the functions of one stored routine, after every pass that reasons about rows.
"""

from __future__ import annotations

from collections import Counter

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.calls import call_graph, cycles_bottom_up
from doomc.codegen.analysis.dataflow import ForwardFlow
from doomc.codegen.analysis.effects import invokes, sets_context
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..environment import Environment

_WORTH_OPENING = 2
_ROUNDS = 3
"""Times that the weights go round a cycle of calls. They only guide a choice, so they need not settle."""
Current = dict[ir.Table, ir.Expr]


@attrs.frozen
class _RowCache:
    """The globals for one table. `changed` has a flag for each column that is both written and queried."""

    table: ir.Table
    row: ir.Var
    columns: dict[str, ir.Var]
    written: tuple[str, ...]
    changed: dict[str, ir.Var]

    def holds(self, row: ir.Expr) -> ir.Expr:
        return op(O.SAME, row, self.row)

    def close_if(self, condition: ir.Expr) -> ir.Stmt:
        return ir.If(condition, (ir.Call((), f"close${self.table.name}", ()),))

    def functions(self) -> list[ir.Function]:
        write = ir.Store(self.table, self.row, tuple((name, self.columns[name]) for name in self.written))
        reset = [ir.Assign(flag, ir.FALSE) for flag in self.changed.values()]
        wanted = ir.Var("wanted", scalars.INT64)
        opening = (
            ir.If(ir.negate(op(O.IS_NULL, self.row)), (write, *reset)),
            ir.Load(self.table, wanted, tuple(self.columns.items())),
            ir.Assign(self.row, op(O.NARROW, wanted, scalars.MIN32, scalars.MAX32)),
        )
        closing: ir.Body = (write, *reset, ir.Assign(self.row, ir.null(self.row.type)))
        name = self.table.name
        return [
            ir.Function(f"open${name}", (wanted,), (), opening),
            ir.Function(f"close${name}", (), (), closing),
        ]


def hold_current_rows(module: ir.Module, environment: Environment) -> ir.Module:
    """The statements that write the open rows back become the module's epilogue."""
    everything = [stmt for function in module.functions.values() for stmt in walk.statements(function.body)]
    if any(invokes(stmt) or sets_context(stmt) for stmt in everything):
        return module
    weights = _write_weights(module)
    opened = {
        table for each in weights.values() for (table, _), weight in each.items() if weight >= _WORTH_OPENING
    }
    tables = (
        table for table in module.tables if table in opened and not (table.holds_arrays or table.constraints)
    )
    caches = {table: _row_cache(table, everything) for table in tables}
    if not caches:
        return module
    switches = _switched_tables(module)
    functions = {
        name: function.with_body(
            _Rewriter(caches, weights[name], environment, switches).run(function.body, {})
        )
        for name, function in module.functions.items()
    }
    new_globals = {}
    for cache in caches.values():
        functions.update((function.name, function) for function in cache.functions())
        for var in (cache.row, *cache.columns.values()):
            new_globals[var.name] = ir.Global(
                var.typed(var.type.or_null(var == cache.row or var.type.nullable)), ir.null(var.type)
            )
        new_globals.update((flag.name, ir.Global(flag, ir.FALSE)) for flag in cache.changed.values())
    closing = tuple(
        each.close_if(ir.negate(op(O.IS_NULL, each.row)))
        for each in caches.values()
        if not each.table.scratch
    )
    return attrs.evolve(module, functions=functions, globals=module.globals | new_globals, epilogue=closing)


def helpers_with_held_rows(module: ir.Module) -> list[str]:
    """The functions in which this pass has left copies to tidy.

    The entry's own function is not one: it is unsafe to tidy until the epilogue is in it.
    """
    entries = {entry.function for entry in module.entries}
    return [name for name in module.functions if name not in entries] if module.epilogue else []


def _queried(stmt: ir.Pick | ir.Scan | ir.Change, table: ir.Table) -> set[str]:
    return {
        column for name, column in walk.columns_read(stmt.query, walk.operands(stmt)) if name == table.name
    }


def _tables(stmt: ir.Pick | ir.Scan | ir.Change) -> list[ir.Table]:
    return list(dict.fromkeys(each.table for each in walk.sources(stmt.query)))


def _row_cache(table: ir.Table, everything: list[ir.Stmt]) -> _RowCache:
    read: set[str] = set()
    written: set[str] = set()
    queried: set[str] = set()
    for stmt in everything:
        if isinstance(stmt, ir.Load | ir.Store) and stmt.table is table:
            (read if isinstance(stmt, ir.Load) else written).update(column for column, _ in stmt.fields)
        elif isinstance(stmt, ir.Pick | ir.Scan | ir.Change) and table in _tables(stmt):
            queried |= _queried(stmt, table)

    def variable(name: str, known: ir.Scalar) -> ir.Var:
        return ir.Var(f"{table.name}.{name}", known, is_global=True)

    return _RowCache(
        table,
        variable("id", scalars.INT32.or_null()),
        {name: variable(name, held) for name, held in table.columns.items() if name in read | written},
        tuple(name for name in table.columns if name in written),
        {
            name: variable(f"{name}$changed", scalars.BOOL)
            for name in table.columns
            if name in written & queried
        },
    )


def _write_weights(module: ir.Module) -> dict[str, Counter[tuple[ir.Table, ir.Expr]]]:
    """For each function, the most writes that one path makes through each row expression."""
    weights: dict[str, Counter[tuple[ir.Table, ir.Expr]]] = {name: Counter() for name in module.functions}

    def weigh(body: ir.Body) -> Counter[tuple[ir.Table, ir.Expr]]:
        total: Counter[tuple[ir.Table, ir.Expr]] = Counter()
        for stmt in body:
            if isinstance(stmt, ir.Store):
                total[stmt.table, stmt.row] += 1
            elif isinstance(stmt, ir.Call) and stmt.function in weights:
                passed: dict[ir.Expr, ir.Expr] = dict(
                    zip(module.functions[stmt.function].parameters, stmt.args, strict=True)
                )
                for (table, row), weight in weights[stmt.function].items():
                    if row in passed or all(var.is_global for var in walk.variables(row)):
                        total[table, passed.get(row, row)] += min(weight, _WORTH_OPENING)
            elif isinstance(stmt, ir.If):
                total += weigh(stmt.then) | weigh(stmt.otherwise)
            elif isinstance(stmt, ir.Loop | ir.Scan | ir.Block):
                moving = walk.assigned((stmt,))
                for (table, row), weight in weigh(stmt.body).items():
                    repeats = not isinstance(stmt, ir.Block) and all(
                        var.name not in moving for var in walk.variables(row)
                    )
                    total[table, row] += weight * (2 if repeats else 1)
        return total

    for cycle in cycles_bottom_up(call_graph(module.functions)):
        for name in cycle[::-1] * _ROUNDS:
            weights[name] = weigh(module.functions[name].body)
    return weights


def _switches(body: ir.Body, known: dict[str, set[ir.Table]]) -> set[ir.Table]:
    """The tables whose open row may be another after this body."""
    tables = set()
    for stmt in walk.statements(body):
        if isinstance(stmt, ir.Store | ir.Delete):
            tables.add(stmt.table)
        elif isinstance(stmt, ir.Pick | ir.Scan | ir.Change):
            tables.update(_tables(stmt))
        elif isinstance(stmt, ir.Call):
            tables |= known.get(stmt.function, set())
    return tables


def _switched_tables(module: ir.Module) -> dict[str, set[ir.Table]]:
    known: dict[str, set[ir.Table]] = {}
    for cycle in cycles_bottom_up(call_graph(module.functions)):
        together = tuple(stmt for name in cycle for stmt in module.functions[name].body)
        known.update(dict.fromkeys(cycle, _switches(together, known)))
    return known


class _Rewriter(ForwardFlow[Current]):
    def __init__(
        self,
        caches: dict[ir.Table, _RowCache],
        weights: Counter[tuple[ir.Table, ir.Expr]],
        environment: Environment,
        switches: dict[str, set[ir.Table]],
    ) -> None:
        super().__init__()
        self.caches, self.weights, self.environment, self.switches = caches, weights, environment, switches

    def copy(self, facts: Current) -> Current:
        return facts.copy()

    def join(self, first: Current, second: Current) -> Current:
        return {table: row for table, row in first.items() if second.get(table) == row}

    def enter_loop(self, loop: ir.Loop | ir.Scan, facts: Current) -> ir.Body:
        self._forget(loop, facts)
        return (*self._before_query(loop), loop) if isinstance(loop, ir.Scan) else (loop,)

    def step(self, stmt: ir.Stmt, facts: Current) -> ir.Body:
        result: ir.Body = (stmt,)
        if isinstance(stmt, ir.Pick | ir.Change):
            result = (*self._before_query(stmt), stmt)
        elif isinstance(stmt, ir.Load | ir.Store | ir.Delete) and (cache := self.caches.get(stmt.table)):
            is_current = stmt.row is not None and facts.get(stmt.table) == stmt.row
            if isinstance(stmt, ir.Store):
                return self._store(stmt, cache, is_current, facts)
            result = _load(stmt, cache, is_current) if isinstance(stmt, ir.Load) else _delete(stmt, cache)
        self._forget(stmt, facts)
        return tuple(each if each.span else attrs.evolve(each, span=stmt.span) for each in result)

    def _forget(self, stmt: ir.Stmt, facts: Current) -> None:
        if facts:
            switched, changed = _switches((stmt,), self.switches), self.environment.clobbered_by(stmt)
            yields = any(isinstance(each, ir.Yield) for each in walk.statements((stmt,)))
            for table, row in list(facts.items()):
                if yields or table in switched or any(var.name in changed for var in walk.variables(row)):
                    del facts[table]

    def _before_query(self, stmt: ir.Pick | ir.Scan | ir.Change) -> ir.Body:
        closing = []
        for cache in filter(None, map(self.caches.get, _tables(stmt))):
            queried = _queried(stmt, cache.table)
            flags: list[ir.Expr] = [flag for name, flag in cache.changed.items() if name in queried]
            if isinstance(stmt, ir.Change) and stmt.table is cache.table and stmt.verb != "insert":
                flags = [ir.negate(op(O.IS_NULL, cache.row))]
            if flags:
                closing.append(attrs.evolve(cache.close_if(ir.any_of(*flags)), span=stmt.span))
        return tuple(closing)

    def _store(self, store: ir.Store, cache: _RowCache, is_current: bool, facts: Current) -> ir.Body:
        span = store.span
        writes = tuple(ir.Assign(cache.columns[name], value, span=span) for name, value in store.fields)
        writes += tuple(
            ir.Assign(cache.changed[n], ir.TRUE, span=span) for n, _ in store.fields if n in cache.changed
        )
        if is_current:
            return writes
        if self.weights[store.table, store.row] < _WORTH_OPENING:
            return (ir.If(cache.holds(store.row), writes, (store,), span=span),)
        facts[store.table] = store.row
        opening = ir.Call((), f"open${store.table.name}", (store.row,), span=span)
        return (ir.If(ir.negate(cache.holds(store.row)), (opening,), span=span), *writes)


def _load(load: ir.Load, cache: _RowCache, is_current: bool) -> ir.Body:
    copies = [ir.Assign(var, cache.columns[name], span=load.span) for name, var in load.fields]
    if load.found:
        copies.append(ir.Assign(load.found, cache.row, span=load.span))
    if is_current or not copies:
        return tuple(copies) if is_current else (ir.If(ir.negate(cache.holds(load.row)), (load,)),)
    return (ir.If(cache.holds(load.row), tuple(copies), (load,)),)


def _delete(delete: ir.Delete, cache: _RowCache) -> ir.Body:
    drop = (
        ir.Assign(cache.row, ir.null(cache.row.type)),
        *(ir.Assign(f, ir.FALSE) for f in cache.changed.values()),
    )
    return (delete, *drop) if delete.row is None else (delete, ir.If(cache.holds(delete.row), drop))
