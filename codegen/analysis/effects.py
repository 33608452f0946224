"""What a statement or a function may change, through all that it calls."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from .. import ir
from ..ir import walk
from .calls import call_graph, cycles_bottom_up


@attrs.define
class Effects:
    globals_written: set[str] = attrs.Factory(set)
    columns_written: set[tuple[str, str]] = attrs.Factory(set)
    tables_deleted_from: set[str] = attrs.Factory(set)
    tables_inserted_into: set[str] = attrs.Factory(set)
    yields: bool = False
    """While a generator waits, the host may change any stored state."""

    def include(self, other: Effects) -> None:
        self.globals_written |= other.globals_written
        self.columns_written |= other.columns_written
        self.tables_deleted_from |= other.tables_deleted_from
        self.tables_inserted_into |= other.tables_inserted_into
        self.yields |= other.yields


EffectsByFunction = Mapping[str, Effects]


def effects_of(body: ir.Body, known: EffectsByFunction) -> Effects:
    """The effects of a body. Calls of functions that are not `known` are left out."""
    effects = Effects()
    called = set()
    for stmt in walk.statements(body):
        effects.globals_written.update(var.name for var in walk.targets(stmt) if var.is_global)
        match stmt:
            case ir.Store():
                effects.columns_written.update((stmt.table.name, column) for column, _ in stmt.fields)
            case ir.Delete():
                effects.tables_deleted_from.add(stmt.table.name)
            case ir.Insert():
                effects.tables_inserted_into.add(stmt.table.name)
            case ir.Yield():
                effects.yields = True
            case ir.Call():
                called.add(stmt.function)
    for name in called & known.keys():
        effects.include(known[name])
    return effects


def effects_of_module(module: ir.Module) -> dict[str, Effects]:
    known: dict[str, Effects] = {}
    for cycle in cycles_bottom_up(call_graph(module.functions)):
        together = effects_of(tuple(stmt for name in cycle for stmt in module.functions[name].body), known)
        known.update(dict.fromkeys(cycle, together))
    return known


def clobbered(module: ir.Module, body: ir.Body, known: EffectsByFunction) -> set[str]:
    """The locals and globals whose values may differ after a body has run."""
    effects = effects_of(body, known)
    stored = {name for name, each in module.globals.items() if each.home} if effects.yields else set()
    return walk.assigned(body) | effects.globals_written | stored
