"""Where each tic's commands come from, and how the tic is run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from doomc.runtime.doom.display import Status
from doomc.runtime.doom.files import Demo
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.doom.screens.texts import text_of
from doomc.runtime.doom.session import Command, DoomSession, Settings

from .. import saves

if TYPE_CHECKING:
    from .loop import Game


class Driver:
    """One drives the game at a time: see `Game.drive`. This one plays on from where the session stands."""

    is_played = True
    """The person at this window plays, rather than watches."""
    is_shared = False
    """Others play too: menus don't stop the game, nor can they start or load another."""
    is_attract = False
    """Part of the title loop: any key opens the menu."""
    is_paced = True
    """Tics come 35 to the second, and frames may be dropped."""
    page = ""
    """A picture to show in place of the game."""
    has_title_music = False

    def start(self, session: DoomSession) -> None:
        """Bring the session to its first tic. If this raises, it must leave the session as it was."""

    def tics_wanted(self, due: int) -> int:
        """How many tics to try before the next frame, when the clock has `due` of them."""
        return due

    def commands(self, game: Game) -> Sequence[Command] | None:
        """One for each player, or None if the tic can't be run yet. This may hand over or quit."""
        own, settings = game.own_command(), game.session.settings
        return [own if player == settings.console_player else Command() for player in settings.players]

    def run(self, game: Game, commands: Sequence[Command]) -> Status:
        """Run the tic, and report on the console's player. The loop commits."""
        return game.session.tic_and_status(commands, game.audio.followed)

    def slot_path(self, game: DoomGame, slot: int) -> Path:
        return saves.slot_path(game, slot)

    def save(self, game: Game, slot: int, description: str) -> None:
        """Raises `OSError`."""
        saves.save(game.session, self.slot_path(game.session.game, slot), description)
        game.tell(text_of(game.files, "GGSAVED"))

    def close(self) -> None:
        """Another has taken over, or the window is closing."""


class NewGame(Driver):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def start(self, session: DoomSession) -> None:
        session.start(self._settings)


class LoadedGame(Driver):
    def __init__(self, path: Path) -> None:
        self._path = path

    def start(self, session: DoomSession) -> None:
        saves.load(session, self._path)


class Playback(Driver):
    """Plays a demo. `position` is the number of its tics that have been run."""

    is_played = False

    def __init__(self, demo: Demo) -> None:
        self.demo = demo
        self.position = 0
        self._tics = iter(demo)

    def start(self, session: DoomSession) -> None:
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


class TimedPlayback(Playback):
    """As fast as it will go, with a frame for every tic."""

    is_paced = False
