"""What is still open to view as the BSP walk moves away, and what it leaves behind to clip sprites."""

from typing import Annotated

from doomc.dsl import Fixed, MaxLen, Row, i16, state, table

from ..schema import Seg
from .camera import SCREEN_WIDTH, window

OPEN = b"\0"
SOLID = b"\1"

Rows = Annotated[bytearray, MaxLen(SCREEN_WIDTH)]


@state(scratch=True)
class Clip:
    """Column x shows rows `tops[x]` up to `bottoms[x]`, unless it is solid."""

    # OPEN or SOLID for each column, then one of each, so that a search for either always ends.
    columns: Annotated[bytearray, MaxLen(SCREEN_WIDTH + 2)] = bytearray()
    tops: Rows = bytearray()
    bottoms: Rows = bytearray()


@table(scratch=True)
class Occluder(Row):
    """A drawn range of a seg (a drawseg), with the clip rows that held just after it.

    `tops` clips a sprite behind it that reaches above `clips_above`, and `bottoms` one that
    stands below `clips_below`.
    """

    seg: Seg
    left: i16
    right: i16
    least_scale: Fixed
    greatest_scale: Fixed
    clips_above: Fixed
    clips_below: Fixed
    tops: Rows
    bottoms: Rows


clip = Clip()


def level_rows(row: int, count: int) -> bytearray:
    """The same row for so many columns."""
    return bytearray([row]) * count


def clear_clip() -> None:
    """R_ClearClipSegs and R_ClearPlanes."""
    clip.columns = bytearray(OPEN * window.width + SOLID + OPEN)
    clip.tops = level_rows(0, window.width)
    clip.bottoms = level_rows(window.height, window.width)
