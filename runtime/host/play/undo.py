"""Keeps a game going when a queued edit makes its tic fail."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import DatabaseError

from ..protocol import C, S
from .extension import Extension

if TYPE_CHECKING:
    from .loop import Loop


class Undo(Extension[C], Generic[C, S]):
    """Firebird has undone the tic. This drops its edits, whichever client made them, so it can run again."""

    def __init__(self, loop: Loop[C, S], warn: Callable[[str], None]) -> None:
        self._loop = loop
        self._warn = warn

    def tic_failed(self, error: Exception) -> bool:
        queue = self._loop.session.edits
        is_conflict = isinstance(error, DatabaseError) and error.is_conflict
        if queue is None or is_conflict or not isinstance(error, ProgramError | DatabaseError):
            return False
        try:
            edits = queue.drop_waiting()
        except DatabaseError:  # The connection is lost, and the first error says so.
            return False
        if edits:
            counts = Counter(ascii(edit.action)[1:-1] for edit in edits)
            actions = (
                f"{action} ({count} rows)" if count > 1 else action for action, count in counts.items()
            )
            self._warn(f"Undone, because the tic failed: {', '.join(actions)}\n{error}")
            self._loop.tell("A change made the tic fail, and is undone")
        return bool(edits)
