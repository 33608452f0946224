"""The frames of a game whose frame routine yields shapes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from doomc.dsl.games import GameInterface, Shape
from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.engines.typed import TypedEngine
from doomc.runtime.platform.picture import Picture

from ..protocol import FrameQuery
from .canvas import paint


class ShapeFrames:
    """Every player sees the same."""

    lanes = 1  # Such a frame takes less time than handing it to another connection.

    def __init__(self, declaration: GameInterface, engine: Engine) -> None:
        self.engine = engine
        self.blank = paint((), declaration.screen)
        self._declaration = declaration

    def query(self, player: int | None = None) -> FrameQuery:
        return self._fetch

    def clock(self, engine: Engine) -> int:
        return TypedEngine(engine).call(self._declaration.clock)

    def has_view(self) -> bool:
        return True

    def means_no_view(self, error: ProgramError) -> bool:
        return False

    def _fetch(self, engine: Engine) -> Callable[[], Picture]:
        shapes: Iterable[Shape] = list(TypedEngine(engine).call(self._declaration.frame))
        return partial(paint, shapes, self._declaration.screen)
