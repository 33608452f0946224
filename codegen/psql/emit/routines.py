"""Prints a unit as one stored function or procedure, with its sub-routines."""

from __future__ import annotations

import zlib
from collections.abc import Collection

from doomc.codegen import ir
from doomc.codegen.analysis.calls import call_graph, cycles_bottom_up
from doomc.codegen.analysis.storage import local_storage, variable_types
from doomc.codegen.ir import walk

from .. import ddl
from ..dialect import to_sql
from ..keywords import RESERVED_FOR_FUNCTIONS
from ..literals import literal
from ..lower.boundary import globals_used
from ..lower.constant_tables import READER_SUFFIX
from ..lower.limits import check_function, check_text
from ..lower.repeats import OPERATOR_SUFFIX
from ..lower.units import MAIN, Unit
from ..naming import Namer, public, public_routine, sql_type, update_procedure
from ..nodes import Node
from . import isolation
from .listing import Listing, comment
from .statements import BodyPrinter, RoutineScope
from .support import Support


def routine_name(unit: Unit, program: str) -> str:
    """The procedures behind a view are named after its columns.

    Firebird can't change a procedure's parameters, and a view or trigger to match, in one transaction.
    """
    entry = unit.entry
    if entry.kind == "view":
        columns = zlib.crc32(" ".join(entry.result_names).encode())
        return public_routine(f"{program}$view${entry.name}${columns:08x}")
    if entry.updates:
        return update_procedure(entry.name, len(unit.module.functions[MAIN].parameters))
    return public_routine(entry.name)


def print_unit(unit: Unit, support: Support) -> Listing:
    entry, module, listing = unit.entry, unit.module, Listing()
    main = module.functions[MAIN]
    outputs = [] if entry.kind == "function" else [public(name) for name in entry.result_names]
    fetched = {} if unit.core else _fetched_into(main, outputs)
    names = Namer(outputs)
    names.names.update(fetched)
    names.naming(variable_types(main))
    scope = RoutineScope(
        unit,
        support,
        listing,
        Namer([*outputs, *names.names.values()]),
        Namer(reserved=RESERVED_FOR_FUNCTIONS),
        isolation.tables_at_risk(module),
    )
    printer = BodyPrinter(scope, main, names, None if entry.kind == "function" else outputs)
    listing.at(main.span, quoting=False)
    listing.add(to_sql(_heading(unit, printer, outputs, support.program)))
    listing.at(None)
    listing.add("AS")
    if entry.summary:
        listing.add(comment(entry.summary))
    graph = call_graph(module.functions) if not unit.core else {}
    cycles = [cycle for cycle in cycles_bottom_up(graph) if cycle != [MAIN]]
    # These are called from expressions, which the call graph does not show.
    cycles.sort(key=lambda cycle: not cycle[0].endswith((READER_SUFFIX, OPERATOR_SUFFIX)))
    used = globals_used(module)[0]
    variables = [each for name, each in module.globals.items() if name in used]
    scope.globals.naming(each.var.name for each in variables)
    printers = {
        name: _sub_printer(scope, module.functions[name]) for cycle in cycles for name in sorted(cycle)
    }
    check_function(main, module, len(printer.types) + len(variables))
    for sub in printers.values():
        check_function(sub.function, module, len(sub.types))
    for name in (name for cycle in cycles if len(cycle) > 1 for name in sorted(cycle)):
        listing.add(_sub_heading(printers[name]) + ";")
    start = _declare_globals(printer, variables)
    if scope.at_risk:
        listing.add(isolation.DECLARATION)
    _declare_locals(printer, but=fetched)
    for sub in printers.values():
        listing.add("")
        listing.at(sub.function.span)
        listing.add(_sub_heading(sub) + " AS")
        _declare_locals(sub)
        sub.block(sub.function.body, is_last=True)
    if printers:
        listing.add("")
    if unit.core and entry.is_generator:
        printer.relay(main.body)
    else:
        body = start + main.body + (_unreached_row(main) if outputs else ())
        printer.block(body, is_last=True, first=isolation.START if scope.at_risk else "")
    check_text(listing.lines, main.span or next(filter(None, listing.spans), None))
    return listing


def _fetched_into(main: ir.Function, outputs: list[str]) -> dict[str, str]:
    """The locals that only carry a query's columns to the one yield, each with the output to use instead."""
    everything = list(walk.statements(main.body))
    rows = [stmt for stmt in everything if isinstance(stmt, ir.Yield | ir.Return) and stmt.values]
    scans = [
        stmt
        for stmt in everything
        if isinstance(stmt, ir.Scan) and len(rows) == 1 and stmt.body == (rows[0],)
    ]
    if not scans:
        return {}
    reads = [var for stmt in everything for var in walk.reads(stmt)]
    writes = [*main.parameters, *(var for stmt in everything for var in walk.targets(stmt))]
    return {
        value.name: output
        for value, output in zip(rows[0].values, outputs, strict=True)
        if isinstance(value, ir.Var) and not value.is_global and value in walk.targets(scans[0])
        if reads.count(value) == writes.count(value) == 1
    }


def _unreached_row(main: ir.Function) -> ir.Body:
    """A procedure with no SUSPEND can't be selected from, so one that never gives a row gets one."""
    if any(isinstance(stmt, ir.Yield | ir.Return) and stmt.values for stmt in walk.statements(main.body)):
        return ()
    return (ir.Return(), ir.Yield(tuple(map(ir.null, main.results))))


def _heading(unit: Unit, printer: BodyPrinter, outputs: list[str], program: str) -> Node:
    entry, main, name = unit.entry, printer.function, routine_name(unit, program)
    defaults = [None] * (len(main.parameters) - len(entry.defaults)) + list(map(literal, entry.defaults))
    inputs = [
        ddl.parameter(
            printer.name_of(var),
            sql_type(printer.types[var.name]),
            default=default,
            not_null=not var.type.nullable,
        )
        for var, default in zip(main.parameters, defaults, strict=True)
    ]
    if entry.kind == "function":
        return ddl.create_function(name, inputs, sql_type(main.results[0]))
    results = dict(zip(outputs, map(sql_type, main.results), strict=True))
    return ddl.create_procedure(name, inputs, ddl.parameters(results))


def _sub_printer(scope: RoutineScope, function: ir.Function) -> BodyPrinter:
    """A local may hide an outer variable, as long as its own function does not use that one."""
    variables = (
        var for stmt in walk.statements(function.body) for var in (*walk.reads(stmt), *walk.targets(stmt))
    )
    names = Namer(scope.globals[var.name] for var in variables if var.is_global)
    return BodyPrinter(scope, function, names.naming(variable_types(function)), None)


def _sub_heading(printer: BodyPrinter) -> str:
    function = printer.function
    parameters = ", ".join(
        f"{printer.name_of(var)} {sql_type(printer.types[var.name])}" for var in function.parameters
    )
    result = sql_type(function.results[0]) if function.results else "BOOLEAN"
    name = printer.scope.functions[function.name] + (f" ({parameters})" if parameters else "")
    return f"DECLARE FUNCTION {name} RETURNS {result}"


def _declare_locals(printer: BodyPrinter, but: Collection[str] = ()) -> None:
    for name, known in local_storage(printer.function).items():
        if name not in but:
            printer.listing.add(f"DECLARE {printer.names[name]} {sql_type(known)};")


def _declare_globals(printer: BodyPrinter, variables: list[ir.Global]) -> ir.Body:
    """Declare them, and give the assignments for first values that a declaration can't hold."""
    start = []
    for each in variables:
        initial = None if each.home or each.initial == ir.null(each.initial.type) else each.initial
        is_literal = initial is not None and initial.type.kind in (ir.Kind.INT, ir.Kind.BOOL)
        default = f" = {to_sql(printer.psql.node(initial))}" if initial and is_literal else ""
        printer.listing.add(f"DECLARE {printer.name_of(each.var)} {sql_type(each.var.type)}{default};")
        if initial and not is_literal:
            start.append(ir.Assign(each.var, initial))
    return tuple(start)
