"""The horizontal edges of a wall, and R_RenderSegLoop's clipping of them.

Vanilla goes column by column. Here an edge that is clear of the clip is taken in runs of columns. Between
two corners, what is open was cut out by straight edges that span it, so it is convex. An edge that is inside
it at two columns is therefore inside it at all those between.
"""

from typing import NamedTuple

from doomc.dsl import FRACBITS, Fixed, fixed_mul, i32, u8, u16

from .camera import SCREEN_WIDTH, camera, window
from .clipping import MutableRows, Rows, next_corner
from .projection import Projection

HEIGHTBITS = 12
HEIGHTUNIT = 1 << HEIGHTBITS
ROUND_UP = HEIGHTUNIT - 1
ROW_AFTER = HEIGHTUNIT
STEEP = HEIGHTUNIT // 3  # With a smaller step, it is quicker to go row by row.


class Edge(NamedTuple):
    """An edge's row at column `left`, and the change per column, in 20.12: vanilla's topfrac and topstep."""

    left: u16
    frac: int
    step: i32

    def row_at(self, n: i32) -> int:
        """Its row in its nth column."""
        return self.frac + self.step * n >> HEIGHTBITS

    def is_clear_at(self, n: i32, tops: Rows, bottoms: Rows) -> bool:
        return tops[n] < self.row_at(n) < bottoms[n]

    def rows(self, start: i32, stop: i32) -> Rows:
        """Its rows in some of its columns, in all of which it is inside the window."""
        rows: Rows = b""
        frac, step = self.frac + self.step * start, self.step
        if -STEEP < step < STEEP:
            row, last_row = u8(frac >> HEIGHTBITS), u8(self.row_at(stop - 1))
            if row != last_row:
                slope, direction = abs(step), 1 if step > 0 else -1
                to_next_row: i32 = slope + (ROUND_UP - frac % HEIGHTUNIT if step > 0 else frac % HEIGHTUNIT)
                while row != last_row:
                    rows = rows.ljust(min(to_next_row // slope, SCREEN_WIDTH), bytes([row]))
                    row = u8(row + direction)
                    to_next_row += HEIGHTUNIT
            return rows.ljust(min(stop - start, SCREEN_WIDTH), bytes([row]))
        for _ in range(start, stop):
            rows += bytes([u8(frac >> HEIGHTBITS)])
            frac += step
        return rows


def edge_at(height: Fixed, projection: Projection, left: u16, rounding: i32) -> Edge:
    above = Fixed(height - camera.z) >> FRACBITS - HEIGHTBITS
    frac = (window.horizon << HEIGHTBITS) - fixed_mul(above, projection.scale) + rounding
    return Edge(left, frac, Fixed(-fixed_mul(above, projection.scale_step)))


def lower_tops(edge: Edge, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """Lower the tops to an edge, but not past the bottoms. Also returns whether any reached them."""
    count = len(tops)
    if edge.row_at(0) <= 0 and edge.row_at(count) <= 0:
        return tops, False
    lowered: MutableRows = bytearray(tops)
    closes = False
    n: i32 = 0
    while n < count:
        row = edge.row_at(n)
        if row <= tops[n]:
            n += 1
        elif row < bottoms[n]:
            run = _clear_run(edge, n, tops, bottoms)
            lowered[n : n + len(run)] = run
            n += len(run)
        else:
            lowered[n], closes = max(tops[n], bottoms[n]), True
            n += 1
    return bytes(lowered), closes


def raise_bottoms(edge: Edge, tops: Rows, bottoms: Rows) -> tuple[Rows, bool]:
    """Raise the bottoms to an edge, but not past the tops. Also returns whether any reached them."""
    count = len(bottoms)
    if edge.row_at(0) >= window.height and edge.row_at(count) >= window.height:
        return bottoms, False
    raised: MutableRows = bytearray(bottoms)
    closes = False
    n: i32 = 0
    while n < count:
        row = edge.row_at(n)
        if row >= bottoms[n]:
            n += 1
        elif row > tops[n]:
            run = _clear_run(edge, n, tops, bottoms)
            raised[n : n + len(run)] = run
            n += len(run)
        else:
            raised[n], closes = min(tops[n], bottoms[n]), True
            n += 1
    return bytes(raised), closes


def _clear_run(edge: Edge, start: i32, tops: Rows, bottoms: Rows) -> Rows:
    """The rows of an edge that is clear of the clip at column `start`, for as far as it is known to be."""
    last, final = start, len(tops) - 1
    while last < final:
        # Try for the column before the next corner or, from that one, for the corner itself.
        trial = min(max(next_corner(edge.left + last) - edge.left - 1, last + 1), final)
        if not edge.is_clear_at(trial, tops, bottoms):
            while trial - last > 1:
                middle = (last + trial) // 2
                if edge.is_clear_at(middle, tops, bottoms):
                    last = middle
                else:
                    trial = middle
            break
        last = trial
    return edge.rows(start, last + 1)


def pass_bottoms(edge: Edge, tops: Rows) -> Rows:
    """Lower the tops to an edge, even past the bottoms, as vanilla does. That matters to sprites."""
    lowered: MutableRows = bytearray(tops)
    for n in range(len(tops)):
        lowered[n] = max(tops[n], min(edge.row_at(n), window.height))
    return bytes(lowered)


def pass_tops(edge: Edge, bottoms: Rows) -> Rows:
    """Raise the bottoms to an edge, even past the tops."""
    raised: MutableRows = bytearray(bottoms)
    for n in range(len(bottoms)):
        raised[n] = min(bottoms[n], max(edge.row_at(n), 0))
    return bytes(raised)
