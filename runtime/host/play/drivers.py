"""Where each tic's commands come from, and how the tic is run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from .. import saves
from ..protocol import C, S, Session, Status
from ..recordings.recording import Recording

if TYPE_CHECKING:
    from .history import History
    from .loop import Loop


class Driver(Generic[C, S]):
    """One drives the game at a time: see `Loop.drive`. This one plays on from where the session stands."""

    is_played = True
    """The person at this window plays, rather than watches."""
    is_shared = False
    """Others play too: menus don't stop the game, nor can they start or load another."""
    is_attract = False
    """Part of a title loop: any key opens the menu."""
    is_paced = True
    """Tics come at the game's rate, and frames may be dropped."""
    shows_game = True
    """If not, no frames are drawn."""

    def start(self, session: Session[C, S]) -> None:
        """Bring the session to its first tic. If this raises, it must leave the session as it was."""

    def attach(self, loop: Loop[C, S], history: History[C, S]) -> None:
        """For the first driver only, once the loop has all its extensions."""

    def tics_wanted(self, due: int) -> int:
        """How many tics to try before the next frame, when the clock says that `due` are due."""
        return due

    def commands(self, loop: Loop[C, S]) -> Sequence[C] | None:
        """One for each player, or None if the tic can't be run yet. This may hand over or quit."""
        own, settings, idle = loop.own_command(), loop.session.settings, loop.session.game.inputs.idle
        return [own if player == settings.console_player else idle for player in settings.players]

    def run(self, loop: Loop[C, S], commands: Sequence[C]) -> Status:
        """Run the tic. The loop commits."""
        return loop.session.tic_and_status(commands)

    def slot_path(self, session: Session[C, S], slot: int) -> Path:
        return saves.slot_path(session.game, slot)

    def save(self, loop: Loop[C, S], slot: int, description: str) -> None:
        """Raises `OSError`."""
        saves.save(loop.session, self.slot_path(loop.session, slot), description)
        loop.ui.saved()

    def close(self) -> None:
        """Another has taken over, or the window is closing."""


class NewGame(Driver[C, S]):
    def __init__(self, settings: S) -> None:
        self._settings = settings

    def start(self, session: Session[C, S]) -> None:
        session.start(self._settings)


class LoadedGame(Driver[C, S]):
    def __init__(self, path: Path) -> None:
        self._path = path

    def start(self, session: Session[C, S]) -> None:
        saves.load(session, self._path)


class ResumedGame(Driver[C, S]):
    """Goes on from the last tic that a database committed. Of a network game, only our own player does."""

    def start(self, session: Session[C, S]) -> None:
        for player in session.settings.players:
            if player != session.settings.console_player:
                session.drop(player)


class EditedGame(Driver[C, S]):
    """Plays on from tables that were written directly. No input leads there, so it is recorded as a load."""


class Playback(Driver[C, S]):
    """Plays a demo, which is a recording of one game's commands and nothing else, and then quits.

    `position` is the number of its tics that have been run.
    """

    is_played = False

    def __init__(self, demo: Recording[C, S]) -> None:
        self.demo = demo
        self.position = 0

    def start(self, session: Session[C, S]) -> None:
        session.start(self.demo.beginnings[0].settings)

    def commands(self, loop: Loop[C, S]) -> Sequence[C] | None:
        if self.position == self.demo.last:
            self.finish(loop)
            return None
        self.position += 1
        return self.demo.commands_of(self.position)

    def finish(self, loop: Loop[C, S]) -> None:
        loop.quit()


class TimedPlayback(Playback[C, S]):
    """As fast as it will go, with a frame for every tic."""

    is_paced = False
