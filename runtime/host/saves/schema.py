"""Which of a game's tables, states and fields a save holds: all that the game does not mark as derived."""

from __future__ import annotations

from functools import cache
from typing import Any

import attrs

from doomc.codegen.frontend.python.program import layout, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.derivation import derived_fields
from doomc.dsl.store import STATES, TABLES, initial_values
from doomc.runtime.engines.plain import to_plain

from . import first_release


@attrs.frozen
class Part:
    """A table, or a state as a table of one row. `fields` are those that are saved.

    `defaults` are for the fields that a save may lack. Those of a map's table are left to the map.
    `changed_rows` names a routine that gives those of its rows that are no longer as the map has them.
    """

    name: str
    fields: dict[str, types.Type]
    defaults: dict[str, Any]
    is_state: bool = False
    from_map: bool = False
    changed_rows: str | None = None


@cache
def parts_of(program: Program) -> dict[str, Part]:
    rules = program.module("host.saving")
    parts = {first_release.WALLS: Part(first_release.WALLS, types.fields_of(rules.Wall), {})}
    for name, cls in (program.tables | program.states).items():
        if (TABLES.get(cls) or STATES[cls]).scratch or types.is_existing(cls):
            continue
        if first_release.is_its_game(program):
            part = _part(cls, first_release.derived_fields(program, cls))
        elif cls in rules.INPUT:
            continue
        else:
            part = _part(cls, derived_fields(cls))
            if (routine := rules.CHANGED_ROWS.get(cls)) and _gives_all_of(part, program, routine):
                part = attrs.evolve(part, changed_rows=routine)
        if part.fields.keys() - ({"id"} if part.from_map else set()):
            parts[name] = part
    return parts


def _part(cls: type[Any], derived: set[str]) -> Part:
    is_state = cls in STATES
    from_map = "id" in derived and not is_state
    kinds = {field: layout.stored_type(kind) for field, kind in types.fields_of(cls).items()}
    # Rows that are saved are inserted afresh, so nothing else could fill in their derived fields.
    left_out = derived - {"id"} if is_state or from_map else set()
    fields = {field: kind for field, kind in kinds.items() if field not in left_out}
    initial = {} if from_map else initial_values(cls)
    defaults = {field: to_plain(kinds[field], value) for field, value in initial.items() if field in fields}
    return Part(cls.__name__, fields, defaults, is_state, from_map)


def _gives_all_of(part: Part, program: Program, routine: str) -> bool:
    """It does not once an edited game has a new field, and then every row is saved."""
    match types.signature_of(program.routines[routine])[1]:
        case types.Stream(types.Tuple((_, types.Tuple(names=names)))):
            return ("id", *names) == tuple(part.fields)
    return False
