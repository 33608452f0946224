"""The walk through the BSP tree, from near to far, that finds the segs and things in view."""

from typing import Annotated, NamedTuple

from doomc.dsl import Angle, Fixed, MaxLen, u16

from ..maths import ANG180, point_on_side, point_to_angle
from ..schema import SUBSECTOR_BIT, Node, Sector, Seg, Subsector, level
from .camera import SCREEN_WIDTH, camera, column_at, window
from .clipping import OPEN, SOLID, clip, next_column, shut
from .sprites import add_sprites
from .walls import NOTHING_BEYOND, draw_wall_range, enter_subsector, look_of, room

MAX_DEPTH = 512  # A deeper tree is refused when its map is read.
_NEVER_HIDDEN = (SCREEN_WIDTH, SCREEN_WIDTH + 1)


class Branch(NamedTuple):
    """A child in the tree, and the half-open range of columns that its box covers."""

    child: u16
    start: u16
    stop: u16


def walk_bsp() -> None:
    """R_RenderBSPNode."""
    put_off: Annotated[list[Branch], MaxLen(MAX_DEPTH)] = []
    child = level.root
    while True:
        while child < SUBSECTOR_BIT:
            node = Node.get(child)
            if point_on_side(camera.x, camera.y, node.x, node.y, node.dx, node.dy):
                box = (node.front_left, node.front_right, node.front_bottom, node.front_top)
                beyond, child = node.front, node.back
            else:
                box = (node.back_left, node.back_right, node.back_bottom, node.back_top)
                beyond, child = node.back, node.front
            start, stop = _columns_of_box(*box)
            if start < stop:
                put_off.append(Branch(beyond, start, stop))
        _draw_subsector(child % SUBSECTOR_BIT)
        while True:
            if not put_off:
                return
            child, start, stop = put_off.pop()
            if OPEN in clip.columns[start:stop]:
                break


def _columns_of_box(left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> tuple[u16, u16]:
    """R_CheckBBox. (x1, y1) and (x2, y2) are the corners at the left and right of its outline."""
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
    sweep = Angle(first - second)
    view = 2 * window.half_view
    left = Angle(first - camera.angle)
    right = Angle(second - camera.angle)
    past_left = Angle(left + window.half_view) - view
    past_right = Angle(window.half_view - right) - view
    if (past_left > 0 and past_left >= sweep) or (past_right > 0 and past_right >= sweep):
        return 0, 0
    start = 0 if past_left > 0 else column_at(left)
    stop = column_at(Angle(-window.half_view) if past_right > 0 else right)
    return start, stop


def _draw_subsector(number: int) -> None:
    """R_Subsector and R_AddLine."""
    subsector = Subsector.get(number)
    sector, first_seg, seg_count = subsector.sector, subsector.first_seg, subsector.seg_count
    if enter_subsector(sector):
        add_sprites(sector, room.look.light_level)
    # Segs mostly join end to start, so a direction serves twice.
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
                    _draw_open_ranges(seg, seg.back, first, start, stop)


def _draw_open_ranges(seg: Seg, beyond: Sector | None, direction: Angle, start: u16, stop: u16) -> None:
    """R_ClipSolidWallSegment and R_ClipPassWallSegment. Column `start` is open."""
    back, solid = NOTHING_BEYOND, True
    if beyond is not None:
        back = look_of(beyond)
        solid = back.ceiling <= room.look.floor or back.floor >= room.look.ceiling
        if not solid and back == room.look and seg.side.mid_texture == 0:
            return
    left = start
    while left < stop:
        right = next_column(SOLID, left, stop)
        draw_wall_range(seg, back, direction, left, right)
        left = stop if right == stop else next_column(OPEN, right, stop)
    if solid:
        shut(start, stop)
