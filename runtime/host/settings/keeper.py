"""Writes the player's settings as they change, so that no way of ending the game loses them."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import attrs

from ..play.extension import Extension
from .file import SettingsFile

if TYPE_CHECKING:
    from ..play.loop import Game

SECONDS_BETWEEN_WRITES = 1.0


class SettingsKeeper(Extension):
    """The preferences as they are now count as written: options given for one run are not kept."""

    def __init__(self, game: Game, file: SettingsFile) -> None:
        self._game = game
        self._file = file
        self._written = attrs.evolve(game.preferences)
        self._next_write = 0.0
        if file.problems:
            game.tell(f"{file.path.name}: {file.problems[0]}")
        elif not file.path.exists():
            self._write()

    def between_tics(self) -> None:
        if time.monotonic() >= self._next_write:
            self.close()

    def close(self) -> None:
        if self._game.preferences != self._written:
            self._write()

    def _write(self) -> None:
        before, self._written = self._written, attrs.evolve(self._game.preferences)
        self._next_write = time.monotonic() + SECONDS_BETWEEN_WRITES
        try:
            self._file.write(before, self._written)
        except OSError as error:
            self._game.tell(f"Settings are not kept: {error.strerror}")
