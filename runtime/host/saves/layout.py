"""Which of a game's tables, states and fields a save holds, going by its manifest."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping

import attrs

from doomc.codegen.manifest import Fields, Manifest, Table, ValueType
from doomc.runtime.engines.base import Engine


@attrs.frozen
class Part:
    """A table, or a state as a table of one row."""

    name: str
    fields: dict[str, ValueType]
    """Those that are saved."""
    defaults: Fields = attrs.Factory(dict)
    """For the fields that an older save may lack."""
    is_state: bool = False
    numbers_rows: bool = False
    from_level: bool = False
    """The level decides which rows the table has, and fills in what a save lacks of them."""
    changed_rows: Callable[[Engine], list[Fields]] | None = None
    """Reads only the rows that are no longer as the level built them, to keep saves small."""


@attrs.frozen
class Layout:
    parts: Mapping[str, Part]
    functions: Collection[str]
    """The names that a saved value may give a function."""
    required: frozenset[str] = frozenset()
    """A save without one of these parts is damaged. Any other may be newer than the save."""
    retired: Mapping[str, Part] = attrs.Factory(dict)
    """Parts that only older saves have. The game's own `restore` deals with them."""

    @property
    def readable(self) -> Mapping[str, Part]:
        return {**self.retired, **self.parts}


def layout_of(manifest: Manifest, *, with_derived: bool, left_out: Collection[str] = ()) -> Layout:
    """All that is kept between calls. A game that can work out its derived data again does without it."""
    parts = {}
    for name, table in (manifest.tables | manifest.states).items():
        if not (table.is_scratch or table.existing or name in left_out):
            part = _part(table, frozenset() if with_derived else table.derived, name in manifest.states)
            if part.fields.keys() - ({"id"} if part.from_level else set()):
                parts[name] = part
    return Layout(parts, manifest.functions)


def _part(table: Table, derived: frozenset[str], is_state: bool) -> Part:
    from_level = "id" in derived and not is_state
    # Other tables' rows are inserted afresh, so nothing else could fill in their derived fields.
    left_out = derived - {"id"} if is_state or from_level else frozenset()
    fields = {field: kind for field, kind in table.fields.items() if field not in left_out}
    defaults = (
        {} if from_level else {field: each for field, each in table.defaults().items() if field in fields}
    )
    return Part(table.name, fields, defaults, is_state, table.numbers_rows, from_level)
