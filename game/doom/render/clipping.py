"""The clip state of the BSP walk: which columns are still open, and the drawsegs that will clip sprites."""

from typing import Annotated

from doomc.dsl import Fixed, MaxLen, Row, i16, state, table, u8, u16

from ..schema import Seg
from .camera import SCREEN_WIDTH, window

OPEN, SOLID = b"\0", b"\1"
STRAIGHT, CORNER = b"\0", b"\1"

Rows = Annotated[bytes, MaxLen(SCREEN_WIDTH)]
"""One byte for each of a range of columns: the number of a row of the window."""

MutableRows = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@state(scratch=True)
class Clip:
    """Vanilla's solidsegs, ceilingclip and floorclip: column x shows rows `tops[x]` up to `bottoms[x]`.

    A column is a CORNER if a wall that narrowed the clip starts there, or ends just before it. So is
    the one past the window.
    """

    columns: Rows = b""  # OPEN or SOLID.
    corners: Annotated[bytearray, MaxLen(SCREEN_WIDTH + 1)] = bytearray()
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


clip = Clip()


def uniform_rows(row: u8, count: int) -> Rows:
    """The same row for each of `count` columns."""
    return bytes([row]) * min(count, SCREEN_WIDTH)


def splice(rows: Rows, left: u16, part: Rows) -> Rows:
    """The rows with some replaced, from column `left` on."""
    return rows[:left] + part + rows[left + len(part) :]


def clear_clip() -> None:
    """R_ClearClipSegs and R_ClearPlanes."""
    clip.columns = OPEN * window.width
    clip.corners = bytearray(STRAIGHT * window.width + CORNER)
    clip.tops = uniform_rows(0, window.width)
    clip.bottoms = uniform_rows(window.height, window.width)


def next_column(kind: bytes, start: u16, stop: u16) -> u16:
    """The first column from `start` that is OPEN, or SOLID; `stop` if there is none before it."""
    found = clip.columns[start:stop].find(kind)
    return stop if found < 0 else start + found


def has_open_column(start: i16, stop: i16) -> bool:
    return stop > 0 and OPEN in clip.columns[max(start, 0) : stop]


def mark_solid(start: u16, stop: u16) -> None:
    clip.columns = splice(clip.columns, start, SOLID * (stop - start))


def next_corner(x: int) -> int:
    """The first corner to the right of a column."""
    return clip.corners.find(CORNER, x + 1)


def narrow_clip(left: u16, right: u16, tops: Rows, bottoms: Rows) -> None:
    clip.tops, clip.bottoms = splice(clip.tops, left, tops), splice(clip.bottoms, left, bottoms)
    clip.corners[left] = clip.corners[right] = CORNER[0]
