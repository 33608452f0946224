"""Puts a module's tables and lowered units together as a build."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from doomc.codegen import ir
from doomc.codegen.build import Build, Interface, SqlObject
from doomc.codegen.diagnostics import Span
from doomc.codegen.manifest import Manifest

from .. import ddl
from ..dialect import to_sql
from ..lower.units import MAIN, Unit
from ..naming import public, stored_name
from . import intrinsics, raw_sql, schema
from .constraints import constraint_objects
from .index import index_of
from .packages import Member, package_objects
from .routines import RoutinePrinter, routine_name
from .row_checks import row_check_triggers
from .scripts import ScriptPaths
from .support import Support
from .triggers import TriggerPrinter


def emit_build(module: ir.Module, manifest: Manifest, units: list[Unit]) -> Build:
    support, paths = Support(module.name), ScriptPaths.of(module)
    support.named_exceptions = {kind: each.name for kind, each in manifest.named_exceptions.items()}
    apart = _routines([unit for unit in units if unit.entry.is_autonomous], support, paths)
    routines = _in_file(paths.last_support(), (each.routine for each in apart))
    others = [unit for unit in units if not (unit.entry.trigger or unit.entry.is_autonomous)]
    printed = list(_routines(others, support, paths))
    routines += (each.routine for each in printed if not each.entry.package)
    routines += package_objects(module, printed)
    triggers = [_trigger(unit, support, paths, manifest) for unit in units if unit.entry.trigger]
    homes = {each.home[0].name for each in module.globals.values() if each.home}
    rows = [schema.state_row(table, support) for table in module.tables if table.name in homes]
    exception = ddl.create_exception(support.exception, "error")
    objects = [SqlObject("exception", support.exception, to_sql(exception), paths.schema())]
    own = list(intrinsics.own_objects(manifest))
    objects += _in_file(paths.schema(), own)
    for table in module.tables:
        objects += _in_file(paths.schema(), schema.table_objects(table))
    objects += _in_file(paths.schema(), constraint_objects(module.tables))
    objects += _in_file(paths.schema(), schema.helper_tables(support))
    for name, sql in sorted(support.functions.items()):
        objects.append(SqlObject("function", name, sql, paths.support()))
    for name, (sql, interface) in sorted(support.procedures.items()):
        objects.append(SqlObject("procedure", name, sql, paths.support(), interface=interface))
    for view in sorted(support.pages.values()):
        objects.append(
            SqlObject("view", view.name, view.sql, paths.page(view.note, len(view.sql)), is_constant=True)
        )
    raw = [each for each in module.existing if each.binding and each.binding.sql]
    objects += _in_file(paths.support(), map(raw_sql.procedure, raw))
    objects += routines
    for unit in units:
        if unit.entry.kind == "view":
            objects += _in_file(paths.view(_span_of(unit)), [schema.view_object(unit, module.name)])
    for unit in units:
        if unit.entry.updates:
            objects += _in_file(paths.triggers(), [schema.trigger_object(unit, module)])
    objects += _in_file(paths.triggers(), schema.numbering_triggers(module))
    objects += _in_file(paths.triggers(), row_check_triggers(manifest, support.exception))
    objects += triggers
    objects += _in_file(paths.state(), rows)
    index = index_of(module, paths, routines + triggers) if paths.is_split else ""
    return Build(
        manifest,
        tuple(objects),
        tuple(each for each in module.existing if each not in raw),
        tuple(module.dispatchers.values()),
        index=index,
        math_functions=frozenset(support.math_functions),
        existing_names=frozenset(support.needed - {(each.kind, stored_name(each.name)) for each in own}),
    )


def _in_file(path: str, objects: Iterable[SqlObject]) -> list[SqlObject]:
    return [attrs.evolve(each, file=path) for each in objects]


def _span_of(unit: Unit) -> Span | None:
    return unit.module.functions[MAIN].span


def _routines(units: list[Unit], support: Support, paths: ScriptPaths) -> Iterator[Member]:
    """A core comes before its wrappers, which say where in it their bodies are."""
    cores: dict[str | None, RoutinePrinter] = {}
    for unit in units:
        printer = RoutinePrinter(unit, support, paths)
        core = cores.get(unit.core)
        listing = printer.print(core.whereabouts(unit.entry.function) if core else "")
        if unit.is_private:
            cores[unit.entry.name] = printer
        routine = SqlObject(
            "function" if unit.entry.kind == "function" else "procedure",
            routine_name(unit, support.program),
            "\n".join(listing.lines),
            paths.routine(unit, _span_of(unit), len(listing.lines)),
            tuple(listing.spans),
            interface=interface_of(unit),
            later_files=tuple(listing.later_files),
            comment="" if unit.entry.kind == "view" else unit.entry.comment,
        )
        yield Member(
            unit.entry, routine, to_sql(printer.heading(in_header=True)) if unit.entry.package else ""
        )


def _trigger(unit: Unit, support: Support, paths: ScriptPaths, manifest: Manifest) -> SqlObject:
    listing = TriggerPrinter(unit, support, paths, manifest).print()
    name, sql = public(unit.entry.name), "\n".join(listing.lines)
    return SqlObject("trigger", name, sql, paths.triggers(), tuple(listing.spans))


def interface_of(unit: Unit) -> Interface:
    count = len(unit.module.functions[MAIN].parameters)
    results = () if unit.entry.kind == "function" else unit.entry.result_names
    return Interface(count - len(unit.entry.defaults), count, [name.upper() for name in results])
