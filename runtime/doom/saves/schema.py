"""Which of a game's tables, states and fields a save holds. The game says, in host/saving.py."""

from __future__ import annotations

from functools import cache
from typing import Any

import attrs

from doomc.codegen import layout, types
from doomc.codegen.program import Program
from doomc.dsl.store import STATES, TABLES, initial_values
from doomc.runtime.plain import to_plain

WALLS = "Wall"


@attrs.frozen
class Part:
    """A table, or a state as a table of one row. `fields` are those that are saved.

    `defaults` are for the fields that a save may lack. Those of a map's table are left to the map.
    """

    name: str
    fields: dict[str, types.Type]
    defaults: dict[str, Any]
    is_state: bool = False
    from_map: bool = False


@cache
def parts_of(program: Program) -> dict[str, Part]:
    """A cache that is left out whole is a part with no fields."""
    rules = program.module("host.saving")
    unsaved = tuple(f"{program.modules[0].__name__}.{module}." for module in rules.UNSAVED_MODULES)
    left_out = {*rules.DERIVED, *rules.CACHES}
    parts = {WALLS: Part(WALLS, types.fields_of(rules.Wall), {}, from_map=True)}
    for name, cls in (program.tables | program.states).items():
        from_map = name in rules.MAP_TABLES
        is_unsaved = name in rules.DERIVED or (f"{cls.__module__}.".startswith(unsaved) and not from_map)
        if is_unsaved or (TABLES.get(cls) or STATES[cls]).scratch:
            continue
        kinds = {field: layout.stored_type(kind) for field, kind in types.fields_of(cls).items()}
        fields = {field: kind for field, kind in kinds.items() if not {name, f"{name}.{field}"} & left_out}
        defaults = {
            field: to_plain(kinds[field], value)
            for field, value in initial_values(cls).items()
            if f"{name}.{field}" not in rules.DERIVED and not (from_map and field in fields)
        }
        parts[name] = Part(name, fields, defaults, cls in STATES, from_map)
    return parts
