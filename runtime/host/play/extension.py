"""Hooks by which something joins a game in a window: see `Game.add`. All are called on the loop's thread."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from doomc.runtime.doom.display import Status
from doomc.runtime.doom.session import Command

if TYPE_CHECKING:  # These need pygame and numpy, which the database of a query does not.
    from doomc.runtime.doom.input.bindings import Shortcut
    from doomc.runtime.doom.screens.canvas import Canvas


class Typed(NamedTuple):
    """A key going down: pygame's key code, and the character that it types, if any."""

    key: int
    text: str


class Extension:
    is_typing = False
    """While set, every key comes to `typed` and none to the game."""

    def began(self) -> None:
        """A driver has taken over, so the tics to come don't follow those before. Also called on joining."""

    def typed(self, press: Typed) -> bool:
        """Hears each key pressed outside the menus. True keeps it from the game."""
        return False

    def shortcut(self, shortcut: Shortcut) -> bool:
        """True if this dealt with it."""
        return False

    def between_tics(self) -> None:
        """Once a frame, with all committed; also while the game is held or under a menu."""

    def adjust(self, command: Command) -> Command:
        """The local player's command, before anything else sees it."""
        return command

    def after_tic(self, commands: Sequence[Command], status: Status) -> None:
        """Before the commit."""

    def tic_failed(self, error: Exception) -> bool:
        """True if this has put things right, so that the game can go on."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Over the game, and under the menus."""

    def close(self) -> None:
        """Before the session's engine is closed."""
