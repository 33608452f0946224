"""Where each tic's commands come from, and how the tic is run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..display import Status
from ..files import Demo
from ..session import Command, Session, Settings

if TYPE_CHECKING:
    from .loop import Game


class Driver:
    """One drives the game at a time: see `Game.drive`. This one plays on from where the session stands."""

    is_played = True
    """The person at this window plays, rather than watches."""
    is_shared = False
    """Others play too: menus don't stop the game, nor can they start or load another."""

    def start(self, session: Session) -> None:
        """Bring the session to its first tic. If this raises, it must leave the session as it was."""

    def tics_wanted(self, due: int) -> int:
        """How many tics to try before the next frame, when the clock has `due` of them."""
        return due

    def commands(self, game: Game) -> Sequence[Command] | None:
        """One for each player, or None if the tic can't be run yet. This may hand over or quit."""
        return [game.own_command()]

    def run(self, game: Game, commands: Sequence[Command]) -> Status:
        """Run the tic, and report on the player who is watched. The loop commits."""
        game.session.tic(commands)
        return game.read_status()

    def close(self) -> None:
        """Another has taken over, or the window is closing."""


class NewGame(Driver):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def start(self, session: Session) -> None:
        session.start(self._settings)


class Playback(Driver):
    """Plays a demo. `position` is the number of its tics that have been run."""

    is_played = False

    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.position = 0
        self._tics = iter(demo)

    def start(self, session: Session) -> None:
        session.start_demo(self.demo)

    def commands(self, game: Game) -> Sequence[Command] | None:
        tic = next(self._tics, None)
        if tic is None:
            self.finish(game)
            return None
        self.position += 1
        return [Command(*command) for command in tic]

    def finish(self, game: Game) -> None:
        game.quit()
