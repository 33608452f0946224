"""Asks an engine for frames, and turns them into pixels."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

import numpy as np

from doomc.dsl import FRACUNIT, Angle
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.typed import Request, TypedEngine, request
from doomc.runtime.firebird import DatabaseError

from ..files import BadFileError, GameFiles
from ..interface import DoomEngine
from .loader import load_graphics, loading_texels
from .painter import HEIGHT, WIDTH, Painter, Pixels

if TYPE_CHECKING:
    from ..interface import Interface

T = TypeVar("T")
RenderMode = Literal["painter", "sql"]
Detail = Literal["high", "low"]
FrameQuery = Callable[[Engine], Callable[[], Pixels]]

MAP_LIMIT = 1 << 15
_SHIMMER_STEP = 17  # Shares no factor with the length of the fuzz table, so every phase comes up.


class Viewpoint(NamedTuple):
    """A place in map units, and a direction in degrees from east towards north."""

    x: float
    y: float
    angle: float

    def as_fixed(self) -> tuple[int, int, int]:
        inside = all(-MAP_LIMIT <= value <= MAP_LIMIT - 1 for value in (self.x, self.y))
        if not (inside and np.isfinite(self.angle)):
            raise BadFileError(
                f"no view from {self.x:g},{self.y:g},{self.angle:g}: "
                f"x and y run from {-MAP_LIMIT} to {MAP_LIMIT - 1}, and the angle must be finite"
            )
        return (
            round(self.x * FRACUNIT),
            round(self.y * FRACUNIT),
            Angle(round(self.angle % 360 / 360 * 2**32)),
        )


class Renderer:
    """`mode`, `screenblocks` and `detail` may be changed between frames.

    Vanilla's fuzz runs on from frame to frame. Without `shimmer` it starts afresh in each.
    """

    def __init__(
        self,
        engine: DoomEngine,
        files: GameFiles,
        mode: RenderMode = "painter",
        screenblocks: int = 11,
        detail: Detail = "high",
        shimmer: bool = False,
    ) -> None:
        self.mode = mode
        self.screenblocks = screenblocks
        self.detail = detail
        self.engine = engine
        self._files = files
        self._fuzz = 0
        self._fuzz_step = _SHIMMER_STEP if shimmer else 0
        self._has_texels = mode == "sql"
        load_graphics(engine, files, texels=self._has_texels)
        self._loading = loading_texels(engine, files)
        self._painter = Painter(engine.program, files)

    def load_texels_for(self, seconds: float) -> bool:
        """Spend about this long on loading what "sql" needs, and commit. Returns whether it is all there."""
        if self._has_texels:
            return True
        engine, deadline = self.engine.untyped, time.monotonic() + seconds
        engine.commit()
        try:
            self._has_texels = all(time.monotonic() < deadline for _ in self._loading)
        except DatabaseError as error:
            # Another player of the same database is loading them too.
            if not (isinstance(engine, FirebirdEngine) and (error.is_conflict or error.is_duplicate)):
                raise
            engine.database.rollback()
            self._loading = loading_texels(self.engine, self._files)
        engine.commit()
        return self._has_texels

    def draw(self, player: int | None = None, at: Viewpoint | None = None) -> Pixels:
        """200 rows of 320 palette indices: the view of a player (the console's by default), or from `at`."""
        return self.fetch(player, at)()

    def fetch(self, player: int | None = None, at: Viewpoint | None = None) -> Callable[[], Pixels]:
        """Run the frame's query now. What is returned finishes it, and does not use the engine."""
        return self.query(player, at)(self.engine.untyped)

    def query(self, player: int | None = None, at: Viewpoint | None = None) -> FrameQuery:
        """`fetch` with the present settings, to be run on any connection to the same database."""
        if self.mode == "sql" and not self._has_texels:
            load_graphics(self.engine, self._files)
            self._has_texels = True
        doom, size = self.engine.doom, (self.screenblocks, self.detail == "low")
        self._fuzz = (self._fuzz + self._fuzz_step) % (1 << 31)
        if self.mode == "sql":
            if at is None:
                return _query(request(doom.frame_pixels, player, *size, self._fuzz), _turn_upright)
            return _query(request(doom.frame_pixels_at, *at.as_fixed(), *size), _turn_upright)
        if at is None:
            return _query(request(doom.frame, player, *size, self._fuzz), self._painter.paint)
        return _query(request(doom.frame_at, *at.as_fixed(), *size), self._painter.paint)


def _query(frame: Request[Iterator[T]], finish: Callable[[T], Pixels]) -> FrameQuery:
    return lambda engine: partial(finish, next(TypedEngine(engine).ask(frame)))


def _turn_upright(screen: Interface.Screen) -> Pixels:
    """The game sends a column at a time."""
    return np.frombuffer(screen.pixels, np.uint8).reshape(WIDTH, HEIGHT).T.copy()
