"""Hooks by which something joins the loop: see `Loop.add`. All are called on the loop's thread."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, Protocol

from doomc.runtime.platform.events import Press

from ..input.bindings import Hotkey
from ..protocol import C


class Overlay(Protocol):
    """Writes over the picture, in the game's own font. Places are in the picture's pixels."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def line_height(self) -> int: ...

    def text(self, text: str, x: int, y: int) -> None:
        """It may have several lines."""

    def text_centred(self, text: str, y: int) -> None: ...

    def wrap(self, text: str, width: int) -> list[str]:
        """Lines that fit, broken at spaces where there are any."""


class Extension(Generic[C]):
    is_typing = False
    """While this is set, every key comes to `typed` and none to the game."""

    def began(self) -> None:
        """A driver has taken over, so the tics to come don't follow those before. Also called on joining."""

    def typed(self, press: Press) -> bool:
        """Hears each key that is pressed outside the menus. True keeps it from the game."""
        return False

    def shortcut(self, hotkey: Hotkey) -> bool:
        """True if this dealt with it."""
        return False

    def between_tics(self) -> None:
        """Once a frame, with everything committed; also while the game is held or under a menu."""

    def adjust(self, command: C) -> C:
        """May change the local player's command, before anything else sees it."""
        return command

    def after_tic(self, commands: Sequence[C]) -> None:
        """Before the commit. `Loop.status` is that of this tic."""

    def tic_failed(self, error: Exception) -> bool:
        """True if this has put things right, so that the game can go on."""
        return False

    def draw(self, overlay: Overlay) -> None:
        """Over the game, and under the menus."""

    def close(self) -> None:
        """Before the session's engine is closed."""
