"""Plain inserts, updates and deletes, drawn to try a trigger as any SQL client would."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from attrs import frozen
from hypothesis import strategies as st

from doomc.codegen.manifest import Fields, Table
from doomc.dsl import MissingRowError
from doomc.runtime.engines.base import Engine, ProgramError

from .examples import Call
from .existing_rows import clashes

if TYPE_CHECKING:
    from .strategies import Ids, Strategy, Values

_MOST_GIVEN_ID = 6


@frozen(kw_only=True)
class Write(Call):
    """Its `routine` is the trigger that it is meant for. `key` names the row of an update or a delete."""

    event: str
    table: str
    key: Fields
    fields: Fields

    def make(self, engine: Engine) -> None:
        if self.event == "insert":
            engine.insert(self.table, [self.fields])
        elif self.event == "delete":
            engine.delete(self.table, **self.key)
        else:
            try:
                engine.update(self.table, engine.manifest.tables[self.table].id_of(self.key), **self.fields)
            except MissingRowError as error:  # An earlier write has taken it.
                raise ProgramError(type(error).__name__, str(error)) from error

    def __str__(self) -> str:
        row = f" {self.key}" if self.key else ""
        return f"{self.event} {self.table}{row}" + (f" with {self.fields}" if self.event != "delete" else "")


def writes_for(values: Values, trigger: str, tables: Mapping[str, list[Fields]], ids: Ids) -> Strategy:
    """`tables` has the rows that are there."""
    declared = values.manifest.triggers[trigger]
    table, rows = values.manifest.tables[declared.table], tables[declared.table]
    fields = {name: _value(values, table, name, rows, ids) for name in table.fields}

    def write(event: str, row: Fields, given: Fields) -> Write:
        key = {name: row[name] for name in table.key if row}
        return Write(trigger, event=event, table=table.name, key=key, fields=given)

    def is_unambiguous(made: Write) -> bool:
        """Firebird's keys ignore trailing blanks, which is not what is being compared."""
        own = [row for row in rows if made.key and table.id_of(row) == table.id_of(made.key)]
        others = [row for row in rows if row not in own]
        return not (table.existing and made.fields and clashes(table, dict(*own) | made.fields, others))

    changeable = sorted(table.fields.keys() - set(table.key))
    names = st.lists(st.sampled_from(changeable), min_size=1, unique=True) if changeable else st.nothing()
    changes = names.flatmap(lambda chosen: st.fixed_dictionaries({name: fields[name] for name in chosen}))
    stored = st.sampled_from(rows) if rows else st.nothing()
    by_event = {
        "insert": st.builds(write, st.just("insert"), st.just({}), _new_row(table, fields)),
        "update": st.builds(write, st.just("update"), stored, changes),
        "delete": st.builds(write, st.just("delete"), stored, st.just({})),
    }
    return st.one_of(*(by_event[event] for event in declared.events)).filter(is_unambiguous)


def _new_row(table: Table, fields: Mapping[str, Strategy]) -> Strategy:
    """What the database fills in is left out. What a trigger fills in is sometimes given."""
    if not table.existing:
        return st.fixed_dictionaries(
            {name: fields[name] for name in fields if name != "id" or not table.numbers_rows}
        )
    columns = table.existing.columns
    return st.fixed_dictionaries(
        {name: fields[name] for name in fields if columns[name].generated in ("", "default")},
        optional={name: fields[name] for name in fields if columns[name].generated == "trigger"},
    )


def _value(values: Values, table: Table, field: str, rows: list[Fields], ids: Ids) -> Strategy:
    """Often one that the column already has, since a trigger compares the old with the new."""
    kind = table.fields[field]
    held: list[Any] = [row[field] for row in rows]
    if not table.existing:
        drawn = st.integers(0, _MOST_GIVEN_ID) if field == "id" else values.of(kind, ids)
    elif kind.required.kind == "row":
        keys = [*ids.get(kind.required.name, ()), *([None] if kind.kind == "optional" else [])]
        # A row whose other unique key is None can't be referred to by it.
        keys = held if table.existing.columns[field].references else keys
        return st.sampled_from(keys) if keys else st.nothing()
    elif table.existing.columns[field].single:
        drawn = st.floats(width=32, allow_nan=False, allow_infinity=False)
    else:
        drawn = values.of(kind, ids)
    return st.integers(0, 3).flatmap(lambda n: st.sampled_from(held) if held and n == 3 else drawn)
