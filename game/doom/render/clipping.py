"""The clip state of the BSP walk: which columns are still open, and the drawsegs that will clip sprites."""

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
"""One byte for each of a range of columns: the number of a row of the window."""

MutableRows = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@state(scratch=True)
class Clip:
    """Vanilla's solidsegs, ceilingclip and floorclip: column x shows rows `tops[x]` up to `bottoms[x]`."""

    columns: Annotated[bytes, MaxLen(SCREEN_WIDTH + 1)] = b""  # OPEN or SOLID. The last is always open.
    tops: Rows = b""
    bottoms: Rows = b""


@table(scratch=True)
class DrawSeg(Row):
    """A drawn range of a seg, with the clip rows as they were just after it was drawn.

    A sprite behind it is clipped by `tops` if it reaches above the height `top_silhouette`, and by
    `bottoms` if it stands below `bottom_silhouette`: vanilla's tsilheight and bsilheight.
    """

    seg: Seg
    left: u16
    right: u16
    min_scale: Fixed
    max_scale: Fixed
    top_silhouette: Fixed
    bottom_silhouette: Fixed
    tops: Rows
    bottoms: Rows


class Edge(NamedTuple):
    """The row of a wall's horizontal edge at its first column, and the change per column, in 20.12."""

    row: int
    step: i32

    def row_at(self, column: i32) -> int:
        return self.row + self.step * column >> ROW_BITS


clip = Clip()


def uniform_rows(row: u8, count: int) -> Rows:
    """The same row for each of `count` columns."""
    return bytes([row]) * min(count, SCREEN_WIDTH)


def splice(rows: Rows, left: u16, right: u16, part: Rows) -> Rows:
    """The rows with those of columns `left` up to `right` replaced."""
    return rows[:left] + part + rows[right:]


def clear_clip() -> None:
    """R_ClearClipSegs and R_ClearPlanes."""
    clip.columns = OPEN * (SCREEN_WIDTH + 1)
    clip.tops = uniform_rows(0, SCREEN_WIDTH)
    clip.bottoms = uniform_rows(window.height, SCREEN_WIDTH)


def next_column(kind: bytes, start: u16, stop: u16) -> u16:
    """The first column from `start` that is OPEN, or SOLID; `stop` if there is none before it."""
    found = clip.columns[start:stop].find(kind)
    return stop if found < 0 else start + found


def mark_solid(start: u16, stop: u16) -> None:
    clip.columns = clip.columns[:start] + SOLID * (stop - start) + clip.columns[stop:]


def equal_runs(tops: Rows, bottoms: Rows) -> Iterator[tuple[int, int, u8, u8]]:
    """Split the columns into runs with equal top and bottom. Yields (start, stop, top, bottom)."""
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


def lower_tops(edge: Edge, left: u16, right: u16, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """Lower the tops to an edge, but not past the bottoms. Also returns whether any was stopped so."""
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


def raise_bottoms(edge: Edge, left: u16, right: u16, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """Raise the bottoms to an edge, but not past the tops. Also returns whether any was stopped so."""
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
