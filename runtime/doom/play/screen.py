"""Composes the whole screen for the game as it stands."""

from __future__ import annotations

import numpy as np

from ..files import GameFiles
from ..images import palettes
from ..painter import Pixels
from ..renderer import Renderer
from ..session import Session, Status
from .canvas import Canvas
from .face import Face
from .finale import draw_finale
from .intermission import draw_intermission
from .pacing import TICRATE
from .preferences import GAMMA_LEVELS, Preferences
from .statusbar import draw_status, draw_view, palette_number
from .texts import text_of

MESSAGE_TICS = 4 * TICRATE


class Screen:
    """Call `tic` after every tic of the game, and `draw` as often as there is time."""

    def __init__(self, session: Session, files: GameFiles, preferences: Preferences, status: Status) -> None:
        self.canvas = Canvas(files.wads)
        self.message = ""
        self._session = session
        self._files = files
        self._preferences = preferences
        self._renderer = Renderer(session.engine, files, preferences.render, shimmer=True)
        tables = session.engine.program.module("data")
        gamma = np.array([tables.numbers("gamma", f"level{n}") for n in range(GAMMA_LEVELS)], np.uint8)
        self._palettes = gamma[:, palettes(files)]
        self._status = status
        self._face = Face(status)
        self._message_tics = 0
        self._phase_tics = 0

    def tell(self, message: str) -> None:
        if message:
            self.message, self._message_tics = message, MESSAGE_TICS

    def tic(self, status: Status) -> None:
        self._phase_tics = self._phase_tics + 1 if status.phase == self._status.phase else 0
        self._message_tics -= 1
        if status.loads != self._status.loads:
            self._face, self._message_tics = Face(status), 0
        if self._message_tics <= 0:
            self.message = ""
        if status.message and self._preferences.messages:
            self.tell(text_of(self._files, status.message))
        if not status.paused:
            self._face.tic(status)
        self._status = status

    def draw(self) -> Pixels:
        """Draw on the canvas, and return the palette to show it in."""
        status, canvas, episodic = self._status, self.canvas, self._files.edition.episodic
        tint = 0
        if status.phase == "level":
            self._draw_level()
            tint = palette_number(status)
        elif status.phase == "intermission":
            draw_intermission(canvas, status, self._session.intermission(), episodic, self._phase_tics)
        else:
            draw_finale(canvas, self._files, self._session.finale(), status.episode)
        if status.paused:
            canvas.draw_centred("M_PAUSE", 12)
        palette: Pixels = self._palettes[self._preferences.gamma, tint]
        return palette

    def _draw_level(self) -> None:
        renderer, wanted = self._renderer, self._preferences
        renderer.mode, renderer.screenblocks, renderer.detail = (
            wanted.render,
            wanted.screenblocks,
            wanted.detail,
        )
        draw_view(self.canvas, renderer.draw(), wanted.screenblocks, self._files.edition.episodic)
        draw_status(self.canvas, self._status, self._face.picture, wanted.screenblocks)
        self.canvas.text(self.message, 0, 0, line_height=8)
