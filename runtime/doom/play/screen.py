"""Composes the whole screen for the game as it stands."""

from __future__ import annotations

import numpy as np

from ..display import Status
from ..files import GameFiles
from ..images import palettes
from ..painter import Pixels
from ..session import Session
from .automap import Automap
from .canvas import Canvas
from .face import Face
from .finale import Finale
from .intermission import Intermission
from .pacing import TICRATE
from .preferences import GAMMA_LEVELS, Preferences
from .statusbar import FULL_SCREEN, draw_status, draw_view, palette_number
from .texts import text_of
from .view import View

MESSAGE_TICS = 4 * TICRATE


class Screen:
    """Call `tic` after every tic of the game, and `draw` as often as there is time."""

    def __init__(self, session: Session, files: GameFiles, preferences: Preferences, status: Status) -> None:
        self.canvas = Canvas(files.wads)
        self.automap = Automap(session.engine, files)
        self._intermission = Intermission(session.engine, files)
        self._finale = Finale(session.engine, files)
        self.message = ""
        self._session = session
        self._files = files
        self._preferences = preferences
        tables = session.engine.program.module("data")
        gamma = np.array([tables.numbers("gamma", f"level{n}") for n in range(GAMMA_LEVELS)], np.uint8)
        self._palettes = gamma[:, palettes(files)]
        self._status = status
        self._face = Face(status)
        self._message_tics = 0
        self.view = View(session, preferences)

    @property
    def shows_view(self) -> bool:
        return self._status.phase == "level" and not self.automap.is_open

    def tell(self, message: str) -> None:
        if message:
            self.message, self._message_tics = message, MESSAGE_TICS

    def tic(self, status: Status) -> None:
        self._message_tics -= 1
        if status.loads != self._status.loads or status.phase != self._status.phase:
            self._face, self._message_tics = Face(status), 0
        self.automap.tic(status)
        if self._message_tics <= 0:
            self.message = ""
        if status.message and self._preferences.messages:
            self.tell(text_of(self._files, status.message))
        if not status.paused:
            self._face.tic(status)
        self._status = status

    def draw(self) -> Pixels:
        """Draw on the canvas, and return the palette to show it in."""
        status, canvas = self._status, self.canvas
        tint = 0
        if status.phase == "level":
            self._draw_level()
            tint = palette_number(status)
        elif status.phase == "intermission":
            self._intermission.draw(canvas, status)
        else:
            self._finale.draw(canvas, status)
        if status.paused:
            canvas.draw_centred("M_PAUSE", 12)
        palette: Pixels = self._palettes[self._preferences.gamma, tint]
        return palette

    def _draw_level(self) -> None:
        status, frame = self._status, self.view.latest
        has_bar = True
        if self.automap.is_open:
            self.automap.draw(self.canvas, status)
        elif frame:
            draw_view(self.canvas, frame.pixels, frame.screenblocks, self._files.edition.episodic)
            has_bar = frame.screenblocks < FULL_SCREEN
        draw_status(self.canvas, status, self._face.picture, whole=has_bar)
        self.canvas.text(self.message, 0, 0, line_height=8)
