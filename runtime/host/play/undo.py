"""Keeps a game going when an edit makes its tic fail."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import DatabaseError

from .extension import Extension

if TYPE_CHECKING:
    from .loop import Game


class Undo(Extension):
    """Firebird has undone the tic. This drops its edits, whichever client made them, so it can run again."""

    def __init__(self, game: Game, report: Callable[[str], None]) -> None:
        self._game = game
        self._report = report

    def tic_failed(self, error: Exception) -> bool:
        if not (
            isinstance(error, ProgramError) or (isinstance(error, DatabaseError) and not error.is_conflict)
        ):
            return False
        try:
            edits = self._game.session.edits.drop_waiting()
        except DatabaseError:  # The connection is lost, which is the error to report.
            return False
        if edits:
            counts = Counter(ascii(edit.action)[1:-1] for edit in edits)
            actions = ", ".join(action + f" ({count} rows)" * (count > 1) for action, count in counts.items())
            self._report(f"Undone, because the tic failed: {actions}\n{error}")
            self._game.tell("A change made the tic fail, and is undone")
        return bool(edits)
