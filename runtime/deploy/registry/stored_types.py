"""The types that a load records, so that the next one can tell what the stored values mean."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from doomc.codegen.build import Build, SqlObject
from doomc.codegen.ir import scalars
from doomc.codegen.manifest import Table, ValueType
from doomc.codegen.psql.naming import public

from ..column_definitions import columns_of

ExistingTypes = dict[str, dict[str, ValueType]]
"""What the integers and enums in existing tables mean, by the catalogue's names of table and column."""

_COUNTER = ValueType("int", "i32", scalars.INT32, default=(0,))


def declared_table(build: Build, made: SqlObject) -> Table | None:
    """The table or state that an object stores, if any."""
    tables = (
        (*build.manifest.tables.values(), *build.manifest.states.values()) if made.kind == "table" else ()
    )
    return next((each for each in tables if not each.existing and public(each.sql_name) == made.name), None)


def field_types(build: Build, made: SqlObject) -> dict[str, ValueType]:
    """Those of a table or a state. Any other object has none."""
    if made.kind != "table":
        return {}
    if table := declared_table(build, made):
        return {field: _as_stored(kind, build.dispatchers) for field, kind in table.fields.items()}
    # The compiler's own tables hold only counters.
    return dict.fromkeys(columns_of(made.columns), _COUNTER)


def existing_types(build: Build) -> ExistingTypes:
    """Only of the tables that the build uses."""
    found: ExistingTypes = {}
    declared = {table.sql_name: table for table in build.manifest.existing_tables.values()}
    for used in build.existing:
        if used.name in declared and used.binding and not used.binding.procedure:
            for field, kind in declared[used.name].fields.items():
                column = used.binding.columns.get(field)
                if column and kind.required.kind in ("int", "enum", "flag", "timedelta"):
                    found.setdefault(used.binding.name, {})[column] = kind.required
    return found


def _as_stored(kind: ValueType, dispatchers: Sequence[dict[int, str]]) -> ValueType:
    if kind.kind == "function":
        return attrs.evolve(kind, members=_callable(kind, dispatchers))
    if kind.kind == "row":
        # A reference holds just the values of a key, whatever its table's class makes of them.
        return attrs.evolve(kind, items={suffix: ValueType.of(part) for suffix, part in kind.parts})
    return attrs.evolve(
        kind, items={label: _as_stored(item, dispatchers) for label, item in kind.items.items()}
    )


def _callable(kind: ValueType, dispatchers: Sequence[dict[int, str]]) -> dict[str, int | str]:
    """If the program calls values of this type, a row may name only the functions compiled for that."""
    compiled = {
        name: code for name, code in kind.members.items() if any(code in each for each in dispatchers)
    }
    # The manifest lacks a function that is at no module's top level, but it shares a dispatcher with these.
    for choices in dispatchers:
        if not choices.keys().isdisjoint(compiled.values()):
            compiled |= {name: code for code, name in choices.items() if code not in compiled.values()}
    is_called = compiled or not all(dispatchers)
    return dict(sorted((compiled if is_called else kind.members).items()))
