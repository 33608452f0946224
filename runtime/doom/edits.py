"""The host's side of DOOM's edit queue: cheats, updates of the views, and orders such as `spawn`."""

from __future__ import annotations

from collections.abc import Iterable

from doomc.runtime.host.protocol import Edit

from .interface import DoomEngine


class DoomEdits:
    """An `EditQueue`. An action is a view's column, such as "mobjs.health", or a routine's name."""

    def __init__(self, engine: DoomEngine) -> None:
        self._engine, self._doom = engine, engine.doom

    def applied(self) -> list[Edit]:
        return self._read(applied=True)

    def add(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            self._engine.call(self._doom.queue_edit, *edit)

    def drop_waiting(self) -> list[Edit]:
        waiting = self._read(applied=False)
        if waiting:
            self._engine.delete(self._doom.Edit, (lambda row: row.applied, False))
        return waiting

    def forbid(self) -> None:
        with self._engine.updating_state(self._doom.EditLock) as edit_lock:
            edit_lock.locked = True

    def _read(self, *, applied: bool) -> list[Edit]:
        rows = self._engine.rows(self._doom.Edit, (lambda row: row.applied, applied))
        return [Edit(row.action, row.target, row.a, row.b, row.c, row.d) for row in rows]
