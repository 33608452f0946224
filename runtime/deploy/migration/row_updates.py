"""Checks the rows of a table against a field's new type, and converts them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

import attrs

from doomc.codegen.ir.scalars import MIN32
from doomc.codegen.manifest.value_types import ValueType
from doomc.runtime.firebird import Database

from ..catalogue import quoted
from ..column_definitions import Column
from .value_conversion import Step, converted, converted_by

_ROWS_AT_ONCE = 2_000
_MOST_CASES = 500
_DIGITS = "VARCHAR(48) CHARACTER SET ASCII"
"""Decimals cross as text, as not every client can carry an INT128."""


@attrs.frozen
class Conversion:
    """Converts one field. `targets` has the column for each new part that may change, by position."""

    table: str
    label: str
    old: ValueType
    new: ValueType
    sources: Sequence[Column]
    targets: Mapping[int, Column] = attrs.Factory(dict)
    may_lose: bool = False
    steps: Sequence[Step] = ()
    into: str = ""
    """The table of the targets, if the rows have been copied to another."""

    def check(self, database: Database) -> None:
        """Raises `MisfitError` or `LossError` for the first row that can't be converted."""
        if self.cases(database) is None:
            for _, parts in self._rows(database):
                self.new_values(parts)

    def run(self, database: Database) -> None:
        if not self.targets:
            self.check(database)
        elif not self.into and (cases := self.cases(database)) is not None:
            if update := self.update_by_value(cases):
                database.execute(*update)
        else:
            statement = self.update_by_id
            for row_id, values in self.changed_rows(database):
                database.execute(statement, [*map(parameter, values), row_id])

    @property
    def update_by_id(self) -> str:
        changes = ", ".join(f"{quoted(each.name)} = {placeholder(each)}" for each in self.targets.values())
        return f"UPDATE {quoted(self.into or self.table)} SET {changes} WHERE id = ?"

    def changed_rows(self, database: Database) -> Iterator[tuple[int, list[Any]]]:
        """The id of each row that has to be written, with the values of its targets."""
        for row_id, parts in self._rows(database):
            if (values := self.new_values(parts)) != self._held(parts) or (self.into and values):
                yield row_id, values

    def new_values(self, parts: Sequence[Any]) -> list[Any]:
        if self.steps:
            result = converted_by(self.steps, self.old, self.new, parts)
        else:
            result = converted(self.old, self.new, parts, may_lose=self.may_lose)
        return [result[position] for position in self.targets]

    def _held(self, parts: Sequence[Any]) -> list[Any]:
        """What the targets hold before they are written. A new column holds NULL."""
        by_name = {column.name: part for column, part in zip(self.sources, parts, strict=True)}
        return [by_name.get(each.name) for each in self.targets.values()]

    def cases(self, database: Database) -> dict[int | None, list[Any]] | None:
        """A lone integer that has few values, as an enum has, is converted once for each."""
        if [each.type for each in self.sources] not in (["INTEGER"], ["BIGINT"]):
            return None
        query = f"SELECT DISTINCT {quoted(self.sources[0].name)} FROM {quoted(self.table)}"
        rows = database.execute(f"{query} FETCH FIRST {_MOST_CASES} ROWS ONLY")
        return {row[0]: self.new_values(row) for row in rows} if len(rows) < _MOST_CASES else None

    def update_by_value(self, cases: Mapping[int | None, list[Any]]) -> tuple[str, list[Any]] | None:
        """One statement and its parameters, unless no value changes."""
        source = quoted(self.sources[0].name)
        changed = {
            f"{source} IS NULL" if old is None else f"{source} = {old:d}": new
            for old, new in cases.items()
            if new != self._held([old])
        }
        if not changed:
            return None
        changes = []
        for each in self.targets.values():
            arms = " ".join(f"WHEN {test} THEN {placeholder(each)}" for test in changed)
            changes.append(f"{quoted(each.name)} = CASE {arms} END")
        return (
            f"UPDATE {quoted(self.table)} SET {', '.join(changes)} WHERE {' OR '.join(changed)}",
            [parameter(value) for column in zip(*changed.values(), strict=True) for value in column],
        )

    def _rows(self, database: Database) -> Iterator[tuple[int, list[Any]]]:
        is_decimal = [each.shape[0] == "NUMERIC" for each in self.sources]
        names = (quoted(each.name) for each in self.sources)
        read = [
            f"CAST({name} AS {_DIGITS})" if cast else name
            for name, cast in zip(names, is_decimal, strict=True)
        ]
        query = (
            f"SELECT {', '.join(['id', *read])} FROM {quoted(self.table)} WHERE id > CAST(? AS BIGINT)"
            f" ORDER BY id FETCH FIRST {_ROWS_AT_ONCE} ROWS ONLY"
        )
        last = MIN32 - 1
        while rows := database.execute(query, (last,)):
            for row_id, *parts in rows:
                pairs = zip(parts, is_decimal, strict=True)
                yield row_id, [Decimal(part) if cast and part else part for part, cast in pairs]
            last = rows[-1][0]


def placeholder(column: Column) -> str:
    return f"CAST(? AS {_DIGITS if column.shape[0] == 'NUMERIC' else column.type})"


def parameter(value: Any) -> Any:
    return f"{value:f}" if isinstance(value, Decimal) else value
