"""What is still open to view as the BSP walk moves away, and what it leaves behind to clip sprites."""

from collections.abc import Iterator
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

    columns: Annotated[bytes, MaxLen(SCREEN_WIDTH + 1)] = b""  # OPEN or SOLID. The last is always open.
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

    def row_at(self, column: i32) -> int:
        return self.row + self.step * column >> ROW_BITS


clip = Clip()


def level_rows(row: u8, count: int) -> Rows:
    """The same row for so many columns."""
    return bytes([row]) * min(count, SCREEN_WIDTH)


def splice(rows: Rows, left: u16, right: u16, part: Rows) -> Rows:
    """The rows with those of columns `left` up to `right` replaced."""
    return rows[:left] + part + rows[right:]


def clear_clip() -> None:
    """R_ClearClipSegs and R_ClearPlanes."""
    clip.columns = OPEN * (SCREEN_WIDTH + 1)
    clip.tops = level_rows(0, SCREEN_WIDTH)
    clip.bottoms = level_rows(window.height, SCREEN_WIDTH)


def next_column(kind: bytes, start: u16, stop: u16) -> u16:
    """The first column from `start` that is OPEN, or SOLID; `stop` if there is none before it."""
    found = clip.columns[start:stop].find(kind)
    return stop if found < 0 else start + found


def shut(start: u16, stop: u16) -> None:
    clip.columns = clip.columns[:start] + SOLID * (stop - start) + clip.columns[stop:]


def stretches(tops: Rows, bottoms: Rows) -> Iterator[tuple[int, int, u8, u8]]:
    """Each half-open range of positions, from the left, that has one top and one bottom; and those."""
    count = len(tops)
    start, top_stop, bottom_stop = 0, 0, 0
    top: u8 = 0
    bottom: u8 = 0
    while start < count:
        if start == top_stop:
            top = tops[0]
            tops = tops.lstrip(bytes([top]))
            top_stop = count - len(tops)
        if start == bottom_stop:
            bottom = bottoms[0]
            bottoms = bottoms.lstrip(bytes([bottom]))
            bottom_stop = count - len(bottoms)
        stop = min(top_stop, bottom_stop)
        yield start, stop, top, bottom
        start = stop


def edge_at(height: Fixed, projection: Projection, rounding: i32) -> Edge:
    above = Fixed(height - camera.z) >> FRACBITS - ROW_BITS
    row = (window.horizon << ROW_BITS) - fixed_mul(above, projection.scale) + rounding
    return Edge(row, Fixed(-fixed_mul(above, projection.scale_step)))


def close_from_above(edge: Edge, left: u16, right: u16, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """The tops, brought down to an edge but not past the bottoms; and whether those held any back."""
    assert len(tops) == SCREEN_WIDTH and len(bottoms) == SCREEN_WIDTH and right <= SCREEN_WIDTH
    closed: MutableRows = bytearray(tops)
    crossed = False
    if edge.row_at(0) > 0 or edge.row_at(right - left) > 0:
        row = edge.row
        for x in range(left, right):
            high = row >> ROW_BITS
            row += edge.step
            if high > closed[x]:
                if high <= bottoms[x]:
                    closed[x] = high
                else:
                    closed[x] = max(closed[x], bottoms[x])
                    crossed = True
    return bytes(closed), crossed


def close_from_below(edge: Edge, left: u16, right: u16, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """The bottoms, brought up to an edge but not past the tops; and whether those held any back."""
    assert len(tops) == SCREEN_WIDTH and len(bottoms) == SCREEN_WIDTH and right <= SCREEN_WIDTH
    closed: MutableRows = bytearray(bottoms)
    crossed = False
    if edge.row_at(0) < window.height or edge.row_at(right - left) < window.height:
        row = edge.row
        for x in range(left, right):
            low = row >> ROW_BITS
            row += edge.step
            if low < closed[x]:
                if low >= tops[x]:
                    closed[x] = low
                else:
                    closed[x] = min(closed[x], tops[x])
                    crossed = True
    return bytes(closed), crossed
