"""Play in a database that outlives the game, and that other clients share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doomc.runtime.doom.session import DoomSession
from doomc.runtime.firebird import DatabaseError

from .driver import Driver
from .extension import Extension

if TYPE_CHECKING:
    from .loop import Game


class Resumed(Driver):
    """Goes on from the last tic that was committed. Of a network game, only our own player does."""

    def start(self, session: DoomSession) -> None:
        for player in session.settings.players:
            if player != session.settings.console_player:
                session.drop(player)


class LockWatcher(Extension):
    """Updates of the views take no lock, but a client that writes the private tables does."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def tic_failed(self, error: Exception) -> bool:
        """The tic's input is lost, which only a player alone can afford."""
        driver = self._game.driver
        if (
            isinstance(error, DatabaseError)
            and error.is_conflict
            and driver.is_played
            and not driver.is_shared
        ):
            self._game.tell("Waiting for another client to let go of the game's tables")
            return True
        return False
