"""Keeps a game going while another client of its database holds a lock."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic

from doomc.runtime.firebird import DatabaseError

from ..protocol import C, S
from .extension import Extension

if TYPE_CHECKING:
    from .loop import Loop


class LockWatcher(Extension[C], Generic[C, S]):
    """A queued edit takes no lock, but a client that writes the game's own tables does."""

    def __init__(self, loop: Loop[C, S]) -> None:
        self._loop = loop

    def tic_failed(self, error: Exception) -> bool:
        """The tic's input is lost, which only a player who is alone can afford."""
        driver = self._loop.driver
        is_conflict = isinstance(error, DatabaseError) and error.is_conflict
        if is_conflict and driver.is_played and not driver.is_shared:
            self._loop.tell("Waiting for another client to let go of the game's tables")
            return True
        return False
