"""The keys that move through a game's past, and take over from any tic of it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from doomc.runtime.doom.input.bindings import Shortcut
from doomc.runtime.doom.play.demo_recorder import DemoRecorder
from doomc.runtime.doom.screens.canvas import Canvas

from ..recordings.log import Origin
from .extension import Extension
from .history import History, Moment
from .replay import Replay, TakeOver

if TYPE_CHECKING:
    from .loop import Game

STRIDES = {Shortcut.REWIND: -35, Shortcut.SKIP: 35, Shortcut.STEP_BACK: -1, Shortcut.STEP: 1}
SHIFTED = 10
CAPTION_Y = 12


def add_history(game: Game, origin: Origin, demo_path: Path | None = None) -> History:
    """Have a game recorded, and let it be rewound."""
    history = History(game, origin)
    for extension in (history, DemoRecorder(game, history, demo_path), Rewind(game, history)):
        game.add(extension)
    return history


class Rewind(Extension):
    def __init__(self, game: Game, history: History) -> None:
        self._game, self._history = game, history

    def shortcut(self, shortcut: Shortcut) -> bool:
        game, now = self._game, self._history.now
        if now is None or shortcut not in (*STRIDES, Shortcut.HOLD, Shortcut.TAKE_OVER):
            return False
        if game.driver.is_shared:
            game.tell("A network game can't be rewound")
        elif shortcut is Shortcut.HOLD:
            (game.release if game.is_held else game.hold)()
        elif shortcut is Shortcut.TAKE_OVER:
            if not game.driver.is_played:
                game.drive(TakeOver(*now))
                game.refresh()
            game.release()
        else:
            self._move(now, STRIDES[shortcut] * (SHIFTED if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1))
        return True

    def draw(self, canvas: Canvas) -> None:
        game, now = self._game, self._history.now
        if now and game.is_held:
            is_live = game.driver.is_played
            canvas.text_centred(
                f"tic {now.tic}" + ("" if is_live else f" of {now.recording.last}"), CAPTION_Y
            )

    def _move(self, now: Moment, tics: int) -> None:
        game = self._game
        target = min(max(now.tic + tics, 0), now.recording.last)
        if game.driver.is_played and tics > 0:
            game.hold(game.steps_left + tics)
            return
        if isinstance(game.driver, Replay):
            game.driver.go_to(game, target)
        else:
            game.drive(Replay(now.recording, target, standing_at=now.tic))
            game.refresh()
            for key in game.preferences.bindings.inputs[Shortcut.TAKE_OVER][:1]:
                game.tell(f"{key} takes over from here")
        game.hold()
