"""The host's side of DOOM's edit queue: cheats, updates of the views, and orders such as `spawn`."""

from __future__ import annotations

from collections.abc import Iterable

from doomc.runtime.engines.base import Engine
from doomc.runtime.host.protocol import Edit


class DoomEdits:
    """An `EditQueue`. An action is a view's column, such as "mobjs.health", or a routine's name."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def applied(self) -> list[Edit]:
        return self._read(applied=True)

    def add(self, edits: Iterable[Edit]) -> None:
        for edit in edits:
            self._engine.call("host_queue_edit", *edit)

    def drop_waiting(self) -> list[Edit]:
        waiting = self._read(applied=False)
        if waiting:
            self._engine.delete("Edit", applied=False)
        return waiting

    def forbid(self) -> None:
        self._engine.set_state("Gate", closed=True)

    def _read(self, *, applied: bool) -> list[Edit]:
        rows = self._engine.rows("Edit", applied=applied)
        return [Edit(*(row[field] for field in Edit._fields)) for row in rows]
