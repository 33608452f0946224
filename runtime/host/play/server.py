"""Play in a database that outlives the game, and that other clients share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doomc.runtime.doom.files import BadFileError
from doomc.runtime.doom.session import Session, Settings
from doomc.runtime.doom.stored_game import is_of_files
from doomc.runtime.firebird import DatabaseError

from .driver import Driver
from .extension import Extension

if TYPE_CHECKING:
    from .loop import Game

_PLAYERS = range(4)
_TICS_A_MINUTE = 60 * 35


class Resumed(Driver):
    """Goes on from the last tic that was committed. Of a network game, only our own player does."""

    def start(self, session: Session) -> None:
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


def stored_settings(session: Session, location: str) -> Settings:
    """Of the game that a database holds. Raises `BadFileError` if it is of other WADs or patches."""
    engine = session.engine
    game = engine.state("Game")
    if not is_of_files(engine, session.files):
        raise BadFileError(f"the game in {location} is of other WADs: give the same --iwad, --file and --deh")
    alike = ("episode", "map", "skill", "fast", "respawn", "no_monsters", "console_player")
    return Settings(
        **{name: game[name] for name in alike},
        players=tuple(player for player in _PLAYERS if game["present"] >> player & 1),
        deathmatch=game["mode"],
        timer=game["time_limit"] // _TICS_A_MINUTE,
    )
