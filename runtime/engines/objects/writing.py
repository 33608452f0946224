"""Makes in an engine the writes to Python's rows that fire triggers, so that its compiled triggers run."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from doomc.codegen.frontend.python.program import resolving, types
from doomc.dsl.triggers.images import held

from ..base import Engine, Fields
from .conversion import to_plain

__tracebackhide__ = True

Perform = Callable[[type[Any], Callable[[Engine], None]], None]
"""Given a table and a write to it, makes that write and brings the current store up to date."""


@attrs.frozen
class EngineWriter:
    _perform: Perform

    def insert(self, table: type[Any], fields: Fields) -> Any:
        left_out = {name for name, each in fields.items() if each is None and _is_for_a_trigger(table, name)}
        given = _plain(table, {name: fields[name] for name in fields if name not in left_out})
        before = set(table._data.rows)
        self._perform(table, lambda engine: engine.insert(table.__name__, [given]))
        if not types.is_existing(table):
            return table._data.reference(fields["id"])

        # A trigger may have changed its key, and added other rows.
        def likeness(row: Any) -> int:
            stored = _plain(table, {name: getattr(row, name) for name in given})
            return sum(stored[name] == given[name] for name in given)

        added = [row for row in table.all() if row.id not in before]
        return max(added, key=likeness) if added else table._data.reference(table._id_among(fields))

    def update(self, row: Any, fields: Fields) -> None:
        table = row._table
        self._perform(table, lambda engine: engine.update(table.__name__, row.id, **_plain(table, fields)))

    def delete(self, row: Any) -> None:
        table = row._table
        names = table._binding.key if types.is_existing(table) else ("id",)
        key = _plain(table, {name: getattr(row, name) for name in names})
        self._perform(table, lambda engine: engine.delete(table.__name__, **key))


def _is_for_a_trigger(table: type[Any], field: str) -> bool:
    return types.is_existing(table) and table._binding.columns[field].generated == "trigger"


def _plain(table: type[Any], fields: Fields) -> Fields:
    kinds = resolving.fields_of(table)
    return {name: to_plain(kinds[name], value) for name, value in held(table, fields).items()}
