"""The walk through the BSP tree, from near to far, that finds the segs and things in view."""

from typing import Annotated, NamedTuple

from doomc.dsl import Angle, Fixed, MaxLen, u16

from ..maths import ANG180, point_on_side, point_to_angle
from ..schema import SUBSECTOR_BIT, Node, Sector, Seg, Subsector, level
from .camera import SCREEN_WIDTH, camera, column_at, window
from .clipping import OPEN, SOLID, clip, mark_solid, next_column
from .sprites import add_sprites
from .walls import NO_BACK_SECTOR, current, enter_subsector, store_wall_range, view_of

MAX_DEPTH = 512  # A deeper tree is refused when its map is read.
_NEVER_HIDDEN = (SCREEN_WIDTH, SCREEN_WIDTH + 1)


class Branch(NamedTuple):
    """A child in the tree, and the half-open range of columns that its box covers."""

    child: u16
    start: u16
    stop: u16


def render_bsp() -> None:
    """R_RenderBSPNode, with an explicit stack in place of recursion."""
    far_sides: Annotated[list[Branch], MaxLen(MAX_DEPTH)] = []
    child = level.root
    while True:
        while child < SUBSECTOR_BIT:
            node = Node.get(child)
            if point_on_side(camera.x, camera.y, node.x, node.y, node.dx, node.dy):
                box = (node.front_left, node.front_right, node.front_bottom, node.front_top)
                far_child, child = node.front, node.back
            else:
                box = (node.back_left, node.back_right, node.back_bottom, node.back_top)
                far_child, child = node.back, node.front
            start, stop = _check_bbox(*box)
            if start < stop:
                far_sides.append(Branch(far_child, start, stop))
        _draw_subsector(child % SUBSECTOR_BIT)
        while True:
            if not far_sides:
                return
            child, start, stop = far_sides.pop()
            if OPEN in clip.columns[start:stop]:
                break


def _check_bbox(left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> tuple[u16, u16]:
    """R_CheckBBox: the half-open range of columns that a bounding box covers.

    (x1, y1) and (x2, y2) are the corners that appear leftmost and rightmost.
    """
    west, north = camera.x <= left, camera.y >= top
    east, south = not west and camera.x >= right, not north and camera.y <= bottom
    if not (west or east or north or south):
        return _NEVER_HIDDEN
    x1 = right if north or (east and not south) else left
    x2 = right if south or (east and not north) else left
    y1 = top if west or (north and not east) else bottom
    y2 = top if east or (north and not west) else bottom
    first = point_to_angle(camera.x, camera.y, x1, y1)
    second = point_to_angle(camera.x, camera.y, x2, y2)
    if Angle(first - second) >= ANG180:
        return _NEVER_HIDDEN
    return _columns_between(first, second)


def _columns_between(first: Angle, second: Angle) -> tuple[u16, u16]:
    """The half-open range of columns from one direction clockwise to another."""
    span = Angle(first - second)
    view = 2 * window.clip_angle
    left = Angle(first - camera.angle)
    right = Angle(second - camera.angle)
    past_left = Angle(left + window.clip_angle) - view
    past_right = Angle(window.clip_angle - right) - view
    if (past_left > 0 and past_left >= span) or (past_right > 0 and past_right >= span):
        return 0, 0
    start = 0 if past_left > 0 else column_at(left)
    stop = column_at(Angle(-window.clip_angle) if past_right > 0 else right)
    return start, stop


def _draw_subsector(number: int) -> None:
    """R_Subsector and R_AddLine."""
    subsector = Subsector.get(number)
    sector, first_seg, seg_count = subsector.sector, subsector.first_seg, subsector.seg_count
    if enter_subsector(sector):
        add_sprites(sector, current.front.light_level)
    # A seg usually starts where the last one ended, so the angle to that vertex is reused.
    x, y = camera.x, camera.y
    second: Angle = 0
    for seg in Seg.between(first_seg, first_seg + seg_count):
        joined = seg.x1 == x and seg.y1 == y
        first = second if joined else point_to_angle(camera.x, camera.y, seg.x1, seg.y1)
        x, y = seg.x2, seg.y2
        second = point_to_angle(camera.x, camera.y, x, y)
        if Angle(first - second) < ANG180:
            start, stop = _columns_between(first, second)
            if start < stop:
                start = next_column(OPEN, start, stop)
                if start < stop:
                    _clip_wall_segment(seg, seg.back, first, start, stop)


def _clip_wall_segment(seg: Seg, back_sector: Sector | None, direction: Angle, start: u16, stop: u16) -> None:
    """R_ClipSolidWallSegment and R_ClipPassWallSegment. Column `start` is open."""
    back, solid = NO_BACK_SECTOR, True
    if back_sector is not None:
        back = view_of(back_sector)
        solid = back.ceiling <= current.front.floor or back.floor >= current.front.ceiling
        if not solid and back == current.front and seg.side.mid_texture == 0:
            return
    left = start
    while left < stop:
        right = next_column(SOLID, left, stop)
        store_wall_range(seg, back, direction, left, right)
        left = stop if right == stop else next_column(OPEN, right, stop)
    if solid:
        mark_solid(start, stop)
