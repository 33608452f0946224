"""Which of a game's tables, states and fields a save holds: all that the game does not mark as derived."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any

import attrs

from doomc.codegen.frontend.python.manifests import functions_by_name
from doomc.codegen.frontend.python.program import layout, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.derivation import derived_fields
from doomc.dsl.store import STATES, TABLES, initial_values
from doomc.runtime.engines.base import Engine, Fields
from doomc.runtime.engines.plain import to_plain


@attrs.frozen
class Part:
    """A table, or a state as a table of one row."""

    name: str
    fields: dict[str, types.Type]
    """Those that are saved."""
    defaults: Fields = attrs.Factory(dict)
    """For the fields that an older save may lack."""
    is_state: bool = False
    from_map: bool = False
    """The level decides which rows the table has, and fills in what a save lacks of them."""
    changed_rows: Callable[[Engine], list[Fields]] | None = None
    """Reads only the rows that are no longer as the level built them, to keep saves small."""


@attrs.frozen
class Layout:
    parts: Mapping[str, Part]
    functions: Collection[str]
    required: frozenset[str] = frozenset()
    """A save without one of these parts is damaged. Any other may be newer than the save."""
    retired: Mapping[str, Part] = attrs.Factory(dict)
    """Parts that only older saves have. The game's own `restore` deals with them."""

    @property
    def readable(self) -> Mapping[str, Part]:
        return {**self.retired, **self.parts}


def layout_of(program: Program, left_out: Collection[str] = ()) -> Layout:
    parts = {}
    for name, cls in (program.tables | program.states).items():
        if not ((TABLES.get(cls) or STATES[cls]).scratch or types.is_existing(cls) or name in left_out):
            part = _part(cls, derived_fields(cls))
            if part.fields.keys() - ({"id"} if part.from_map else set()):
                parts[name] = part
    return Layout(parts, functions_by_name(program))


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
