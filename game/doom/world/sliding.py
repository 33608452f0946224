"""Sliding a player along a wall."""

from doomc.dsl import FRACUNIT, Angle, Fixed, fixed_mul

from ..maths import ANG180, approx_distance, cosine, point_on_line_side, sine, vector_angle
from ..names import ml
from ..schema import Line, Mobj
from .collision import MAX_STEP, try_move
from .opening import line_opening, opening
from .traversal import path_traverse

_FUDGE = 0x800
_ATTEMPTS = 2


def slide_move(mo: Mobj) -> None:
    """P_SlideMove: go up to the first wall in the way, then spend the rest of the move along it."""
    for _ in range(_ATTEMPTS):
        wall, fraction = _first_wall(mo)
        if wall is None:
            break
        approach = fraction - _FUDGE
        if approach > 0 and not _step(mo, fixed_mul(mo.momx, approach), fixed_mul(mo.momy, approach)):
            break
        rest = FRACUNIT - fraction
        if rest <= 0:
            return
        _hit_slide_line(mo, wall, fixed_mul(mo.momx, rest), fixed_mul(mo.momy, rest))
        if _step(mo, mo.momx, mo.momy):
            return
    if not _step(mo, 0, mo.momy):
        _step(mo, mo.momx, 0)


def _step(mo: Mobj, dx: Fixed, dy: Fixed) -> bool:
    return try_move(mo, Fixed(mo.x + dx), Fixed(mo.y + dy))


def _first_wall(mo: Mobj) -> tuple[Line | None, Fixed]:
    """The wall that one of the three leading corners would meet first, and how soon."""
    lead_x = mo.radius if mo.momx > 0 else -mo.radius
    lead_y = mo.radius if mo.momy > 0 else -mo.radius
    wall: Line | None = None
    nearest = FRACUNIT + 1
    for corner in range(3):
        x = Fixed(mo.x - lead_x if corner == 1 else mo.x + lead_x)
        y = Fixed(mo.y - lead_y if corner == 2 else mo.y + lead_y)
        for hit in path_traverse(x, y, Fixed(x + mo.momx), Fixed(y + mo.momy), False):
            if _blocks(hit.line, mo):
                if hit.fraction < nearest:
                    wall, nearest = hit.line, hit.fraction
                break
    return wall, nearest


def _blocks(line: Line, mo: Mobj) -> bool:
    """PTR_SlideTraverse. Vanilla bug: it ignores ML_BLOCKING on a two-sided line."""
    if not line.flags & ml.TWOSIDED:
        return not point_on_line_side(mo.x, mo.y, line.x, line.y, line.dx, line.dy)
    line_opening(line)
    return (
        opening.range < mo.height
        or Fixed(opening.top - mo.z) < mo.height
        or Fixed(opening.bottom - mo.z) > MAX_STEP
    )


def _hit_slide_line(mo: Mobj, wall: Line, dx: Fixed, dy: Fixed) -> None:
    """P_HitSlideLine: make the thing's momentum the part of (dx, dy) that runs along the wall."""
    if wall.dx == 0:
        dx = 0
    elif wall.dy == 0:
        dy = 0
    else:
        line_angle = vector_angle(wall.dx, wall.dy)
        if point_on_line_side(mo.x, mo.y, wall.x, wall.y, wall.dx, wall.dy):
            line_angle = Angle(line_angle + ANG180)
        delta = Angle(vector_angle(dx, dy) - line_angle)
        if delta > ANG180:
            delta = Angle(delta + ANG180)
        length = fixed_mul(approx_distance(dx, dy), cosine(delta))
        dx, dy = fixed_mul(length, cosine(line_angle)), fixed_mul(length, sine(line_angle))
    mo.momx = dx
    mo.momy = dy
