"""Checks that a manifest describes the module that a front end gave with it."""

from __future__ import annotations

from collections.abc import Iterator

from .. import ir
from .model import Manifest, Routine, Table


def disagreements(manifest: Manifest, module: ir.Module) -> Iterator[str]:
    """Any one is a bug in the front end: an engine would then read and write the wrong columns."""
    if manifest.name != module.name:
        yield f"the manifest is of {manifest.name}, and the module is {module.name}"
    tables = {table.name: table for table in module.tables}
    stored_states = (state for state in manifest.states.values() if not state.is_scratch)
    for table in (*manifest.tables.values(), *stored_states):
        if not table.existing and not _is_same_table(table, tables.get(table.sql_name)):
            yield f"the module has no table like the manifest's {table.name}"
    for entry in (
        each for each in module.entries if not (each.is_twin or each.trigger or each.is_autonomous)
    ):
        if not _is_same_routine(manifest.routines.get(entry.name), entry, module.functions[entry.function]):
            yield f"the manifest has no routine like the module's {entry.name}"


def _is_same_table(declared: Table, table: ir.Table | None) -> bool:
    return (
        table is not None
        and {"id": ir.scalars.INT32} | declared.columns == table.columns
        and declared.is_scratch == table.scratch
        and (declared.numbering == "sequence") == table.concurrent
    )


def _is_same_routine(declared: Routine | None, entry: ir.Entry, function: ir.Function) -> bool:
    """A function may know more of its values than their types say, so only their kinds are compared."""
    if declared is None:
        return False
    parameters = [part.kind for kind in declared.parameters.values() for part in kind.scalars]
    return (
        (declared.kind, declared.updates) == (entry.kind, entry.updates)
        and parameters == [var.type.kind for var in function.parameters]
        and [part.kind for part in declared.result.scalars] == [each.kind for each in function.results]
    )
