"""The question that `doomc query --pixel` asks of DOOM."""

from __future__ import annotations

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.errors import BadRequestError
from doomc.runtime.firebird.database import Result

from .interface import DoomEngine

WIDTH, HEIGHT = 320, 200


class PixelQuestion:
    """What drew a pixel and, if that was a thing, its type, state and flags."""

    def __init__(self, program: Program, x: int, y: int) -> None:
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            raise BadRequestError(f"there is no pixel {x},{y}: give X,Y from 0,0 to {WIDTH - 1},{HEIGHT - 1}")
        self._program, self._x, self._y = program, x, y

    def prepare(self, engine: FirebirdEngine) -> None:
        """The game has the routines."""

    def ask(self, engine: FirebirdEngine) -> Result:
        typed = DoomEngine(self._program, engine)
        doom = typed.doom
        rows: list[tuple[object, ...]] = []
        for source in typed.call(doom.frame_pixel, self._x, self._y):
            things = () if source.mobj is None else typed.call(doom.mobjs)
            thing = next((each for each in things if each.id == source.mobj), None)
            about = (
                (thing.type, thing.state, typed.call(doom.flag_names, thing.flags)) if thing else (None,) * 3
            )
            rows.append(
                (source.part, source.picture, source.line, source.plane, source.mobj, *about, source.colormap)
            )
        return Result(
            ["part", "picture", "line", "plane", "mobj", "type", "state", "flags", "colormap"], rows
        )
