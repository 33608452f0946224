"""The walk through the BSP tree, from near to far, that finds the segs and things in view."""

from doomc.dsl import Angle, Fixed, i32, u16

from ..maths import ANG180, point_on_side, point_to_angle
from ..schema import SUBSECTOR_BIT, Node, Sector, Seg, Subsector, level
from .camera import camera, column_at, window
from .clipping import OPEN, SOLID, clip
from .sprites import add_sprites
from .walls import draw_wall_range, enter_sector, is_invisible, room


def walk_bsp() -> None:
    """R_RenderBSPNode."""
    put_off: list[u16] = []  # For each node passed, twice its id, plus 1 if its back is still to do.
    child = level.root
    while True:
        while child < SUBSECTOR_BIT:
            node = Node.get(child)
            if point_on_side(camera.x, camera.y, node.x, node.y, node.dx, node.dy):
                put_off.append(2 * child)
                child = node.back
            else:
                put_off.append(2 * child + 1)
                child = node.front
        _draw_subsector(Subsector.get(child % SUBSECTOR_BIT))
        child = -1
        while child < 0:
            if len(put_off) == 0:
                return
            entry = put_off.pop()
            child = _child_in_view(Node.get(entry // 2), entry % 2 == 1)


def _child_in_view(node: Node, back: bool) -> i32:
    """That child of the node, or -1 if it is hidden."""
    if back:
        child, left, right = node.back, node.back_left, node.back_right
        bottom, top = node.back_bottom, node.back_top
    else:
        child, left, right = node.front, node.front_left, node.front_right
        bottom, top = node.front_bottom, node.front_top
    return child if _box_in_view(left, right, bottom, top) else -1


def _box_in_view(left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> bool:
    """R_CheckBBox. (x1, y1) and (x2, y2) are the corners at the left and right of its outline."""
    west, north = camera.x <= left, camera.y >= top
    east, south = not west and camera.x >= right, not north and camera.y <= bottom
    if not (west or east or north or south):
        return True
    x1 = right if north or (east and not south) else left
    x2 = right if south or (east and not north) else left
    y1 = top if west or (north and not east) else bottom
    y2 = top if east or (north and not west) else bottom
    first = point_to_angle(camera.x, camera.y, x1, y1)
    second = point_to_angle(camera.x, camera.y, x2, y2)
    if Angle(first - second) >= ANG180:
        return True
    start, stop = _columns_between(first, second)
    return start != stop and clip.columns.find(OPEN, start) < stop


def _columns_between(first: Angle, second: Angle) -> tuple[i32, i32]:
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


def _draw_subsector(subsector: Subsector) -> None:
    """R_Subsector and R_AddLine."""
    enter_sector(subsector.sector)
    add_sprites(subsector.sector, room.light_level)
    # Segs mostly join end to start, so a direction serves twice.
    x, y = camera.x, camera.y
    second: Angle = 0
    for seg in Seg.between(subsector.first_seg, subsector.first_seg + subsector.seg_count):
        joined = seg.x1 == x and seg.y1 == y
        first = second if joined else point_to_angle(camera.x, camera.y, seg.x1, seg.y1)
        x, y = seg.x2, seg.y2
        second = point_to_angle(camera.x, camera.y, x, y)
        if Angle(first - second) < ANG180:
            start, stop = _columns_between(first, second)
            if start < stop:
                start = clip.columns.find(OPEN, start)
                if start < stop:
                    _draw_open_ranges(seg, seg.back, first, start, stop)


def _draw_open_ranges(seg: Seg, back: Sector | None, direction: Angle, start: i32, stop: i32) -> None:
    """R_ClipSolidWallSegment and R_ClipPassWallSegment. Column `start` is open."""
    solid = back is None or back.ceiling_height <= room.floor or back.floor_height >= room.ceiling
    if back is not None and not solid and is_invisible(seg, back):
        return
    left = start
    while left < stop:
        right = min(clip.columns.find(SOLID, left), stop)
        draw_wall_range(seg, direction, left, right)
        left = stop if right == stop else clip.columns.find(OPEN, right)
    if solid:
        clip.columns[start:stop] = bytearray(SOLID * (stop - start))
