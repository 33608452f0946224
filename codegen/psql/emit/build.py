"""Puts a module's tables and lowered units together as a build."""

from __future__ import annotations

import re

from doomc.codegen import ir
from doomc.codegen.build import Build, Interface, SqlObject
from doomc.codegen.manifest import Manifest

from .. import ddl
from ..dialect import to_sql
from ..lower.units import MAIN, Unit
from . import isolation, schema
from .routines import print_unit, routine_name
from .row_checks import row_check_triggers
from .support import Support

_OWN_FILE_LINES = 400


def emit_build(module: ir.Module, manifest: Manifest, units: list[Unit]) -> Build:
    support = Support(module.name)
    routines = []
    for unit in units:
        listing, name = print_unit(unit, support), routine_name(unit, module.name)
        has_own_file = unit.is_private or len(listing.lines) > _OWN_FILE_LINES
        file = (
            re.sub(r"\W", "_", unit.entry.name.removeprefix(f"{module.name}$").lower())
            if has_own_file
            else "routines"
        )
        kind = "function" if unit.entry.kind == "function" else "procedure"
        sql, spans = "\n".join(listing.lines), tuple(listing.spans)
        routines.append(SqlObject(kind, name, sql, file, spans, interface=interface_of(unit)))
    homes = {each.home[0].name for each in module.globals.values() if each.home}
    exception = ddl.create_exception(support.exception, "error")
    objects = [
        SqlObject("exception", support.exception, to_sql(exception), "schema"),
        *(each for table in module.tables for each in schema.table_objects(table)),
        *isolation.table_objects(support),
        *(SqlObject("function", name, sql, "constants") for name, sql in sorted(support.functions.items())),
        *routines,
        *(schema.view_object(unit, module.name) for unit in units if unit.entry.kind == "view"),
        *(schema.trigger_object(unit, module) for unit in units if unit.entry.updates),
        *schema.numbering_triggers(module),
        *row_check_triggers(manifest, support.exception),
        *(schema.state_row(table, support) for table in module.tables if table.name in homes),
    ]
    return Build(manifest, tuple(objects), module.existing, tuple(module.dispatchers.values()))


def interface_of(unit: Unit) -> Interface:
    count = len(unit.module.functions[MAIN].parameters)
    results = () if unit.entry.kind == "function" else unit.entry.result_names
    return Interface(count - len(unit.entry.defaults), count, [name.upper() for name in results])
