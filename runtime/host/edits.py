"""The host's side of the edit queue: cheats, updates of the views, and orders such as `spawn`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from doomc.runtime.engines.base import Engine


class Edit(NamedTuple):
    """Plain data. `action` is a view's column, such as "mobjs.health", or a routine's name."""

    action: str
    target: int = 0
    a: int = 0
    b: int = 0
    c: int = 0
    d: int = 0


def applied_edits(engine: Engine) -> list[Edit]:
    """Those that the last tic applied, in order. `Status.edited` says whether there are any."""
    return _edits(engine, applied=True)


def queue_edits(engine: Engine, edits: Iterable[Edit]) -> None:
    """Have the next tic apply what `applied_edits` once gave."""
    for edit in edits:
        engine.call("host_queue_edit", *edit)


def drop_waiting_edits(engine: Engine) -> list[Edit]:
    """Take back and return those that a tic in this transaction would apply."""
    waiting = _edits(engine, applied=False)
    if waiting:
        engine.delete("Edit", applied=False)
    return waiting


def forbid_edits(engine: Engine) -> None:
    """Refuse every client's edits, until another game is started or loaded."""
    engine.set_state("Gate", closed=True)


def _edits(engine: Engine, *, applied: bool) -> list[Edit]:
    return [Edit(*(row[field] for field in Edit._fields)) for row in engine.rows("Edit", applied=applied)]
