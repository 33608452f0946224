"""What is still open to view as the BSP walk moves away, and what it leaves behind to clip sprites."""

from typing import Annotated, NamedTuple

from doomc.dsl import FRACBITS, Fixed, MaxLen, Row, fixed_mul, i32, state, table, u8, u16

from ..schema import Seg
from .camera import SCREEN_WIDTH, camera, window
from .projection import Projection

OPEN = b"\0"
SOLID = b"\1"

ROW_BITS = 12
ROUND_UP = (1 << ROW_BITS) - 1
ROW_AFTER = 1 << ROW_BITS

Rows = Annotated[bytes, MaxLen(SCREEN_WIDTH)]
"""A row of the window for each of some columns."""

MutableRows = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@state(scratch=True)
class Clip:
    """Column x shows rows `tops[x]` up to `bottoms[x]`, unless it is solid."""

    columns: Rows = b""  # OPEN or SOLID.
    tops: Rows = b""
    bottoms: Rows = b""


@table(scratch=True)
class Occluder(Row):
    """A drawn range of a seg (a drawseg), with the clip rows that held just after it.

    `tops` clips a sprite behind it that reaches above `clips_above`, and `bottoms` one that
    stands below `clips_below`.
    """

    seg: Seg
    left: u16
    right: u16
    least_scale: Fixed
    greatest_scale: Fixed
    clips_above: Fixed
    clips_below: Fixed
    tops: Rows
    bottoms: Rows


class Edge(NamedTuple):
    """The row of a wall's horizontal edge at its first column, and the change per column, in 20.12."""

    row: int
    step: i32

    def row_at(self, column: u16) -> int:
        return self.row + self.step * column >> ROW_BITS


clip = Clip()


def level_rows(row: u8, count: int) -> Rows:
    """The same row for so many columns."""
    return bytes(bytearray([row])) * min(count, SCREEN_WIDTH)


def splice(rows: Rows, left: u16, right: u16, part: Rows) -> Rows:
    """The rows with those of columns `left` up to `right` replaced."""
    return rows[:left] + part + rows[right:]


def clear_clip() -> None:
    """R_ClearClipSegs and R_ClearPlanes."""
    clip.columns = OPEN * window.width
    clip.tops = level_rows(0, window.width)
    clip.bottoms = level_rows(window.height, window.width)


def next_column(kind: bytes, start: u16, stop: u16) -> u16:
    """The first column from `start` that is OPEN, or SOLID; `stop` if there is none before it."""
    found = clip.columns[start:stop].find(kind)
    return stop if found < 0 else start + found


def edge_at(height: Fixed, projection: Projection, rounding: i32) -> Edge:
    above = Fixed(height - camera.z) >> FRACBITS - ROW_BITS
    row = (window.horizon << ROW_BITS) - fixed_mul(above, projection.scale) + rounding
    return Edge(row, Fixed(-fixed_mul(above, projection.scale_step)))


def close_from_above(edge: Edge, tops: Rows, bottoms: Rows) -> tuple[Rows, Rows]:
    """Bring the tops down to an edge. Returns the new tops, and where the part shut out ends.

    The two differ only where the edge is past the bottom, which vanilla remembers for sprites.
    """
    if edge.row_at(0) <= 0 and edge.row_at(len(tops)) <= 0:
        return tops, tops
    highs: MutableRows = bytearray(tops)
    crossed = False
    row = edge.row
    for n in range(len(tops)):
        high = row >> ROW_BITS
        row += edge.step
        if high > tops[n]:
            if high > bottoms[n]:
                crossed = True
                high = min(high, window.height)
            highs[n] = high
    ends: MutableRows = highs.copy()
    if crossed:
        for n, bottom in enumerate(bottoms):
            if highs[n] > bottom:
                ends[n] = max(tops[n], bottom)
    return bytes(highs), bytes(ends)


def close_from_below(edge: Edge, tops: Rows, bottoms: Rows) -> tuple[Rows, Rows]:
    """Bring the bottoms up to an edge. Returns the new bottoms, and where the part shut out starts."""
    if edge.row_at(0) >= window.height and edge.row_at(len(tops)) >= window.height:
        return bottoms, bottoms
    lows: MutableRows = bytearray(bottoms)
    crossed = False
    row = edge.row
    for n in range(len(bottoms)):
        low = row >> ROW_BITS
        row += edge.step
        if low < bottoms[n]:
            if low < tops[n]:
                crossed = True
                low = max(low, 0)
            lows[n] = low
    starts: MutableRows = lows.copy()
    if crossed:
        for n, top in enumerate(tops):
            if lows[n] < top:
                starts[n] = min(top, bottoms[n])
    return bytes(lows), bytes(starts)
