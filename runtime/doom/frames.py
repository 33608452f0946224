"""DOOM's frames and palettes, as the host's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.host.errors import BadFileError
from doomc.runtime.host.protocol import FrameQuery
from doomc.runtime.platform.picture import Picture, Pixels

from .files import GameFiles
from .graphics.loader import COLOURS
from .graphics.painter import HEIGHT, WIDTH
from .graphics.renderer import Detail, Renderer, RenderMode

if TYPE_CHECKING:
    from .session import DoomSession

PALETTES = 14
PIXEL_ASPECT = 1.2  # The 320 by 200 pixels fill a 4:3 screen.
_NO_LEVEL = "there is no frame"


def palettes(files: GameFiles) -> Pixels:
    """PLAYPAL, as 14 palettes of 256 red, green and blue values."""
    lump = files.wads.lump("PLAYPAL")
    count = lump.size // (COLOURS * 3)
    if count == 0:
        raise BadFileError(f"{lump.source}: PLAYPAL is truncated")
    given = np.frombuffer(lump.data, np.uint8, count * COLOURS * 3).reshape(count, COLOURS, 3)
    return given[[n if n < count else 0 for n in range(PALETTES)]]


class DoomFrames:
    """A `FrameSource`: the view in the plain palette, with no status bar. It loads the graphics."""

    def __init__(
        self,
        session: DoomSession,
        mode: RenderMode = "painter",
        screenblocks: int = 11,
        detail: Detail = "high",
        shimmer: bool = False,
    ) -> None:
        self.engine = session.engine
        self.renderer = Renderer(session.typed, session.files, mode, screenblocks, detail, shimmer)
        self.lanes: int = session.typed.doom.MAPPED_LINES_ROWS
        self.blank = Picture(np.zeros((HEIGHT, WIDTH), np.uint8), palettes(session.files)[0], PIXEL_ASPECT)
        self._session = session

    def query(self, player: int | None = None) -> FrameQuery:
        query = self.renderer.query(player)

        def fetch(engine: Engine) -> Callable[[], Picture]:
            paint = query(engine)
            return lambda: self.blank._replace(pixels=paint())

        return fetch

    def clock(self, engine: Engine) -> int:
        return self._session.game.attach(engine).clock()

    def has_view(self) -> bool:
        engine = self._session.typed
        return engine.state(engine.doom.Game).phase is engine.doom.Phase.LEVEL

    def means_no_view(self, error: ProgramError) -> bool:
        return _NO_LEVEL in error.message
