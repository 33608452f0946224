"""What a stored routine does where it meets the host, so that between calls all state is in tables."""

from __future__ import annotations

from collections import defaultdict

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.analysis.storage import storage_class
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk
from doomc.codegen.passes.environment import Environment

from .units import MAIN

_STATE_ROW = ir.ONE


def globals_used(module: ir.Module) -> tuple[set[str], set[str]]:
    """The globals that are read or written, and those that are written."""
    read: set[str] = set()
    written: set[str] = set()
    for function in module.functions.values():
        for stmt in walk.statements(function.body):
            read.update(var.name for var in walk.reads(stmt) if var.is_global)
            written.update(var.name for var in walk.targets(stmt) if var.is_global)
    return read | written, written


def load_and_save_state(module: ir.Module, _: Environment) -> ir.Module:
    """Read stored globals on the way in. On the way out and at each yield, run the epilogue and save them."""
    used, written = globals_used(module)
    loads = tuple(ir.Load(table, _STATE_ROW, fields) for table, fields in _by_table(module, used))
    leaving = module.epilogue + tuple(
        ir.Store(table, _STATE_ROW, fields, if_changed=True) for table, fields in _by_table(module, written)
    )
    module = _around_invocations(attrs.evolve(module, epilogue=()), leaving, loads)
    main = module.functions[MAIN]
    names = ir.Names.of(main)
    finish = names.fresh("finish")
    results = tuple(names.var("returned", known) for known in main.results)

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if isinstance(stmt, ir.Yield):
            return (*leaving, stmt, *loads)
        if isinstance(stmt, ir.Return) and leaving:
            kept = (
                ir.Assign(var, value, span=stmt.span)
                for var, value in zip(results, stmt.values, strict=False)
            )
            return (*kept, ir.Break(finish, span=stmt.span))
        return (stmt,)

    body = walk.rewrite_statements(main.body, rewrite)
    # A routine that always raises has no way out to save anything on.
    if leaving and walk.falls_through((ir.Block(finish, body),)):
        has_results = any(var.name in walk.assigned(body) for var in results) and not main.is_generator
        body = (ir.Block(finish, body), *leaving, *((ir.Return(results),) if has_results else ()))
    scratch = (table for table in module.tables if table.scratch and not table.holds_arrays)
    emptied = tuple(ir.Delete(table, None) for table in scratch if _is_used(module, table))
    return module.with_functions(module.functions | {MAIN: main.with_body(loads + emptied + body)})


def _around_invocations(module: ir.Module, saves: ir.Body, loads: ir.Body) -> ir.Module:
    """An existing routine or a trigger may read and change the program's state, as the host may."""

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        if not invokes(stmt):
            return (stmt,)
        if isinstance(stmt, ir.Scan):
            leave = ir.Break(stmt.label)
            body = walk.rewrite_statements(
                stmt.body, lambda each: (*saves, each) if each == leave else (each,)
            )
            stmt = attrs.evolve(stmt, body=(*loads, *body, *saves))
        return (*saves, stmt, *loads)

    functions = module.functions.items()
    if not loads or not any(invokes(stmt) for _, each in functions for stmt in walk.statements(each.body)):
        return module
    return module.with_functions(
        {name: each.with_body(walk.rewrite_statements(each.body, rewrite)) for name, each in functions}
    )


def _by_table(module: ir.Module, names: set[str]) -> list[tuple[ir.Table, tuple[tuple[str, ir.Var], ...]]]:
    fields: dict[str, list[tuple[str, ir.Var]]] = defaultdict(list)
    for name, each in module.globals.items():
        if each.home and name in names:
            fields[each.home[0].name].append((each.home[1], each.var))
    return [(table, tuple(fields[table.name])) for table in module.tables if table.name in fields]


def _is_used(module: ir.Module, table: ir.Table) -> bool:
    everything = (stmt for function in module.functions.values() for stmt in walk.statements(function.body))
    return any(table in walk.tables(stmt) for stmt in everything)


def check_arguments(module: ir.Module, _: Environment) -> ir.Module:
    """Refuse an argument that its SQL type allows but its own does not."""
    [entry] = module.entries
    if entry.is_private or entry.trigger or entry.is_autonomous:
        return module
    return module.with_functions(module.functions | {MAIN: _with_checks(module.functions[MAIN], entry)})


def _with_checks(main: ir.Function, entry: ir.Entry) -> ir.Function:
    checks, parameters = [], list(main.parameters)
    for n, var in enumerate(main.parameters):
        held = storage_class(var.type)
        failure = ir.Raise("OverflowError", ir.const(f"{var.name} is out of range"))
        if held.kind is ir.Kind.STR:
            # Firebird lets extra spaces through.
            checks.append(ir.If(op(O.GT, op(O.LEN, var), var.type.high), (failure,)))
        if held.kind is ir.Kind.BYTES:
            # Firebird drops extra zeros to make bytes fit, so the parameter is one byte wider, to show them.
            # If it can't be wider, a full value that ends in a zero may have lost some, and is refused.
            parameters[n] = wider = var.typed(var.type.join(scalars.string(held.kind, 0, var.type.high + 1)))
            is_over = op(O.GT, op(O.LEN, wider), var.type.high)
            if wider.type == var.type:
                is_full = op(O.EQ, op(O.LEN, var), var.type.high)
                is_over = ir.all_of(is_full, op(O.EQ, op(O.BYTE, var, var.type.high - 1, 255), 0))
            checks.append(ir.If(is_over, (failure,)))
        if held.kind is ir.Kind.FLOAT:
            # Firebird would take a NaN to be less than any number.
            checks.append(ir.If(ir.negate(op(O.IS_FINITE, var)), (failure,)))
        if held.kind is ir.Kind.INT and not held.within(var.type.low, var.type.high):
            outside = ir.any_of(
                op(O.LT, var.typed(held), var.type.low), op(O.GT, var.typed(held), var.type.high)
            )
            checks.append(ir.If(outside, (failure,)))
    return attrs.evolve(
        main,
        parameters=tuple(parameters),
        body=(*checks, *_with_fresh_locals(main, entry.checks), *main.body),
    )


def _with_fresh_locals(main: ir.Function, checks: ir.Body) -> ir.Body:
    """The checks, with locals that the function does not have."""
    names = ir.Names.of(main)
    renamed = {name: names.fresh(name) for name in sorted(walk.assigned(checks))}
    return walk.rename_variables(checks, lambda var: ir.Var(renamed.get(var.name, var.name), var.type))
