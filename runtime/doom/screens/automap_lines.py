"""What the game puts on the automap, as lines. Points are complex numbers, in map units."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
import numpy.typing as npt

from doomc.dsl import FRACUNIT
from doomc.runtime.columns import Columns, columns

from ..display import Status
from ..interface import DoomEngine

# Lines seldom change colour, so each frame asks for one batch, and a large level is as quick as a small one.
LINES_A_FRAME = 256

LINE = np.dtype([("start", np.complex128), ("end", np.complex128), ("colour", np.uint8)])
Lines = npt.NDArray[np.void]
Points = npt.NDArray[np.complex128]

# A shape is some paths, and faces east.
Shape = tuple[tuple[complex, ...], ...]
ARROW = (
    (-16, 18.3),
    (9.1 + 4.6j, 18.3, 9.1 - 4.6j),
    (-20.6 + 4.6j, -16, -20.6 - 4.6j),
    (-16 + 4.6j, -11.4, -16 - 4.6j),
)
CHEATS_ARROW = (
    (-16, 18.3),
    (9.1 + 3j, 18.3, 9.1 - 3j),
    (-20.6 + 3j, -16, -20.6 - 3j),
    (-16 + 3j, -11.4, -16 - 3j),
    (-9.1, -9.1 - 3j, -6.1 - 3j, -6.1 + 4.6j),
    (-3, -3 - 3j, -3j, 4.6j),
    (3 + 4.6j, 3 - 2.6j, 3.6 - 3.2j, 4.9 - 2.6j),
)
TRIANGLE = ((-8 - 11.2j, 16, -8 + 11.2j, -8 - 11.2j),)


class AutomapLines:
    """`low` and `high` are the corners of the level, as of the last `read_bounds`."""

    def __init__(self, engine: DoomEngine) -> None:
        self.low = self.high = self.grid_corner = 0j
        self._engine = engine
        self._line_count = 0
        self._viewer: tuple[int, int] | None = None
        self._batches: dict[int, Lines] = {}  # By first line, the stalest first.

    def read_bounds(self) -> None:
        """Start afresh, on the level that is being played."""
        *corners, self._line_count = self._engine.call(self._engine.doom.map_bounds)
        self.low, self.high, self.grid_corner = map(complex, _points(*np.reshape(corners, (-1, 2)).T))
        self._viewer = None

    def seen_by(self, status: Status, reveal: int) -> Lines:
        """What this status's player is shown at a step of IDDT, in the order of drawing."""
        if self._viewer == (status.player, reveal):
            due = [next(iter(self._batches))]
        else:
            self._viewer, self._batches = (status.player, reveal), {}
            due = list(range(0, max(self._line_count, 1), LINES_A_FRAME))
        doom = self._engine.doom
        for first in due:
            last = first + LINES_A_FRAME
            marks = self._engine.call(doom.automap_marks, status.player, doom.Reveal(reveal), first, last)
            self._batches.pop(first, None)
            self._batches[first] = _walls(columns(marks.lines))
        arrow = CHEATS_ARROW if reveal and not status.netgame else ARROW
        players = _outlines(arrow, columns(marks.players))
        things = _outlines(TRIANGLE, columns(marks.things))
        return np.concatenate([*(self._batches[first] for first in sorted(self._batches)), *players, *things])


def _points(x: npt.NDArray[np.int64], y: npt.NDArray[np.int64]) -> Points:
    return np.asarray((x + 1j * y) / FRACUNIT, np.complex128)


def _lines(starts: Points, ends: Points, marks: Columns) -> Lines:
    lines = np.empty(len(marks), LINE)
    lines["start"], lines["end"], lines["colour"] = starts, ends, marks["colour"]
    return lines


def _walls(lines: Columns) -> Lines:
    starts = _points(lines["x"], lines["y"])
    return _lines(starts, starts + _points(lines["dx"], lines["dy"]), lines)


def _outlines(shape: Shape, markers: Columns) -> list[Lines]:
    places, turns = _points(markers["x"], markers["y"]), 1j ** (markers["angle"] / 2**30)
    sides = [side for path in shape for side in pairwise(path)]
    return [_lines(places + start * turns, places + end * turns, markers) for start, end in sides]
