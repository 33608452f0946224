"""Cheap tests that spare most segs and boxes the taking of angles. They never change what is drawn.

They project a point as a sprite is projected. That is within a column of where vanilla's tables of angles
put it, as long as the point is neither very near nor very far.
"""

from doomc.dsl import FRACBITS, Fixed, cdiv, i32

from .camera import camera, window
from .clipping import has_open_column

# Distances here are in 24.8.
_DROPPED_BITS = 8
_NEAREST = 16 << FRACBITS - _DROPPED_BITS
_FARTHEST = 8000 << FRACBITS - _DROPPED_BITS  # Further on, vanilla's SlopeDiv overflows.

SLACK = 2  # The column that vanilla gives a point is from 0 to this many more than its rough column.
BEHIND = 1000
UNKNOWN = 1001


def rough_column(x: Fixed, y: Fixed) -> i32:
    """About which column a point is in, or BEHIND the eye, or UNKNOWN."""
    depth = x * camera.cos + y * camera.sin - camera.depth >> FRACBITS + _DROPPED_BITS
    across = x * camera.sin - y * camera.cos - camera.across >> FRACBITS + _DROPPED_BITS
    if -_FARTHEST < across < _FARTHEST:
        if _NEAREST < depth < _FARTHEST:
            return max(-SLACK, min(cdiv((depth + across) * window.centre_column, depth), window.width))
        if -_FARTHEST < depth < -_NEAREST:
            return BEHIND
    return UNKNOWN


def is_surely_hidden(first: i32, second: i32) -> bool:
    """Whether what runs between two rough columns faces away, is out of view, or is behind solid walls."""
    if first >= BEHIND or second >= BEHIND:
        return first == BEHIND and second == BEHIND
    return not has_open_column(first, second + SLACK)


def is_surely_seen(first: i32, second: i32) -> bool:
    return first < BEHIND and second < BEHIND and has_open_column(first + SLACK, second)
