"""Undoes a write that fails, with all that its triggers did, at a cost in proportion to what that was."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Iterator
from typing import Any

import attrs

from ..hooks import hooks_suspended
from ..store import STATES, TABLES, Store, TableData
from ..tables import Row
from .images import MUTABLE, Fields, Image, fields_of

__tracebackhide__ = True


@attrs.define
class _Savepoint:
    """How things were before they were first changed. A row that was not there has None."""

    states: dict[type[Any], Fields]
    events: int
    rows: dict[Any, Fields | None] = attrs.Factory(dict)
    last_ids: dict[TableData, int] = attrs.Factory(dict)


_open: list[_Savepoint] = []
_FRAMES_TO_UNDO = 40


def _require_frames(count: int) -> None:
    """Triggers that fire one another for ever must run out of stack here, and not halfway through an undo."""
    if count:
        _require_frames(count - 1)


def note(row: Any) -> None:
    """Call before a row is added, changed or removed."""
    if not _open or row in (point := _open[-1]).rows:
        return
    point.rows[row] = None  # Reading a list, below, comes here again.
    if row._home:
        point.rows[row] = fields_of(row)
    elif not (TABLES[row._table].concurrent or hasattr(row, "_binding")):  # A sequence is never undone.
        point.last_ids.setdefault(row._data, row._data.last_id)


@contextlib.contextmanager
def savepoint(*, commits: bool = False) -> Iterator[None]:
    """One that `commits` is an autonomous transaction: once it has ended well, nothing undoes it."""
    _require_frames(_FRAMES_TO_UNDO)
    store = Store.current
    point = _Savepoint(
        {
            cls: {
                name: copy.copy(each) if isinstance(each, MUTABLE) else each for name, each in values.items()
            }
            for cls, values in store._states.items()
            if not STATES[cls].scratch
        },
        len(store.session.events),
    )
    with contextlib.nullcontext() if _open else _watching(store):
        _open.append(point)
        try:
            yield
        except BaseException:
            _undo(store, point)
            raise
        finally:
            _open.pop()
        if commits:
            _commit(store, point)
        elif _open:
            _open[-1].rows = _merged(_open[-1].rows, point.rows)
            _open[-1].last_ids = _merged(_open[-1].last_ids, point.last_ids)


def _commit(store: Store, point: _Savepoint) -> None:
    """The compiler has made sure that only autonomous functions write to what this one has used."""
    states = [cls for cls, values in store._states.items() if values != point.states.get(cls, values)]
    store._commits.update({*states, *(row._table for row in point.rows)})
    store.session._commit_events(point.events)
    for outer in _open:
        outer.rows = {row: fields for row, fields in outer.rows.items() if row not in point.rows}
        outer.last_ids = {data: n for data, n in outer.last_ids.items() if data not in point.last_ids}
        outer.states = {cls: values for cls, values in outer.states.items() if cls not in states}


def _merged(earlier: dict[Any, Any], later: dict[Any, Any]) -> dict[Any, Any]:
    for key, value in later.items():
        earlier.setdefault(key, value)
    return earlier


@contextlib.contextmanager
def _watching(store: Store) -> Iterator[None]:
    """Rows are watched only while a trigger runs, so that programs with none don't pay for it."""

    def assign(row: Row, name: str, value: object) -> None:
        if name != "_home" and getattr(row, "_home", None):
            note(row)
        object.__setattr__(row, name, value._row() if isinstance(value, Image) else value)

    def read(row: Row, name: str) -> Any:
        value = object.__getattribute__(row, name)
        if type(value) in MUTABLE and getattr(row, "_home", None):  # It may be changed in place.
            note(row)
        return value

    watchers = {"__setattr__": assign, "__getattribute__": read}
    store._before_change = note
    for name, watcher in watchers.items():
        setattr(Row, name, watcher)
    try:
        yield
    finally:
        store._before_change = None
        for name in watchers:
            delattr(Row, name)


def _undo(store: Store, point: _Savepoint) -> None:
    with hooks_suspended():
        for row, fields in point.rows.items():
            data = store._table(row._table)
            if row._home:
                data.remove(row)
            if fields is not None:
                data.claim(row.id)
                for name, value in fields.items():
                    object.__setattr__(row, name, value)
                data.add(row)
    for data, last_id in point.last_ids.items():
        data.last_id = last_id
    for cls, values in point.states.items():
        store._states[cls].update(values)
    store.session._undo_events(point.events)
