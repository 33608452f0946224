"""Naming the rows and fields in which two engines differ."""

import reprlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from doomc.codegen.manifest import Manifest, Table
from doomc.runtime.engines.base import Fields, Snapshot

MOST_DIFFERENCES = 12

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 100
_short.maxlist = _short.maxtuple = 16


class DifferenceError(Exception):
    """An engine disagrees with the reference. Each line names one value."""

    def __init__(self, engine: str, lines: Sequence[str]) -> None:
        super().__init__("\n".join(lines))
        self.engine = engine
        self.lines = tuple(lines)


def check_snapshots(
    expected: Snapshot, actual: Snapshot, engine: str, manifest: Manifest | None = None
) -> None:
    """With the manifest, the rows of existing tables are named by their keys."""
    if expected != actual:
        lines = list(islice(_differences(expected, actual, engine, manifest), MOST_DIFFERENCES + 1))
        if len(lines) > MOST_DIFFERENCES:
            lines[-1] = "and more"
        raise DifferenceError(engine, lines)


def describe(place: str, expected: Any, actual: Any, engine: str) -> str:
    """Of long sequences, only the first item that differs is shown."""
    if (
        type(expected) is type(actual)
        and isinstance(expected, list | bytes)
        and len(expected) > _short.maxlist
    ):
        for index, (left, right) in enumerate(zip(expected, actual, strict=False)):
            if left != right:
                return describe(f"{place}[{index}]", left, right, engine)
        return describe(f"the length of {place}", len(expected), len(actual), engine)
    return f"{place}: Python has {_short.repr(expected)}, {engine} has {_short.repr(actual)}"


def _differences(
    expected: Snapshot, actual: Snapshot, engine: str, manifest: Manifest | None
) -> Iterator[str]:
    for name, fields in expected.states.items():
        yield from _field_differences(name, fields, actual.states[name], engine)
    for name, rows in expected.tables.items():
        table = manifest.tables[name] if manifest else None
        left, right = (_by_id(side, table) for side in (rows, actual.tables[name]))
        for row_id in left | right:
            place = f"{name}[{row_id!r}]"
            if row_id in left and row_id in right:
                yield from _field_differences(place, left[row_id], right[row_id], engine)
            else:
                yield f"{place}: only {'Python' if row_id in left else engine} has this row"
    for name, last_id in expected.last_ids.items():
        if last_id != actual.last_ids[name]:
            yield describe(f"the last id of {name}", last_id, actual.last_ids[name], engine)


def _by_id(rows: list[Fields], table: Table | None) -> dict[Any, Fields]:
    """Rows whose keys don't tell them apart go by their positions."""
    keyed = {table.id_of(row) if table else row.get("id"): row for row in rows}
    return keyed if len(keyed) == len(rows) and None not in keyed else dict(enumerate(rows))


def _field_differences(place: str, expected: Fields, actual: Fields, engine: str) -> Iterator[str]:
    for name, value in expected.items():
        if value != actual[name]:
            yield describe(f"{place}.{name}", value, actual[name], engine)
