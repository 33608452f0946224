"""What a straight path meets: for shots, aiming, using and sliding."""

from typing import Annotated, NamedTuple

from doomc.dsl import FRACBITS, FRACUNIT, Fixed, MaxLen, fixed_div, fixed_mul, i16, i32, state

from ..maths import intercept_fraction, point_on_line_side, point_on_trace_side
from ..schema import NO_BLOCK, BlockLine, Line, Mobj, level
from .blockmap import BLOCK_SHIFT, block_at

_MAX_BLOCKS = 64
_SHORT_TRACE = 16 * FRACUNIT
_TO_BLOCK_FRACTION = BLOCK_SHIFT - FRACBITS
_VANILLA_INTERCEPTS = 128
_MAX_INTERCEPTS = 189  # As far as the overrun is emulated. The rest, which are the furthest, are left out.


class Intercept(NamedTuple):
    """A line or a thing, and how far along the path it is."""

    fraction: Fixed
    is_line: bool
    id: i32

    @property
    def line(self) -> Line:
        return Line.get(self.id)

    @property
    def thing(self) -> Mobj:
        return Mobj.get(self.id)


Intercepts = Annotated[list[Intercept], MaxLen(_MAX_INTERCEPTS)]


@state(scratch=True)
class Path:
    x: Fixed = 0
    y: Fixed = 0
    dx: Fixed = 0
    dy: Fixed = 0
    count: i32 = 0
    # Here because overrunning the intercepts changes it.
    bullet_slope: Fixed = 0


path = Path()


def _overrun(fraction: Fixed, is_line: bool) -> None:
    """Vanilla bug: intercepts past the 128th overwrite the variables that follow their array.

    The last three move the blockmap away, so that everything passes through everything.
    """
    match path.count - _VANILLA_INTERCEPTS - 2:
        case 13:
            path.bullet_slope = int(is_line)
        case 18:
            level.blocks_wide = int(is_line)
        case 19:
            level.blocks_x = fraction
            level.blocks_y = int(is_line)
        case 20:
            level.blocks_high = fraction


def _count(fraction: Fixed, is_line: bool) -> bool:
    """Count an intercept, and say whether it is on the path."""
    path.count += 1
    if path.count > _VANILLA_INTERCEPTS:
        _overrun(fraction, is_line)
    return fraction <= FRACUNIT and path.count <= _MAX_INTERCEPTS


def _crosses(x: Fixed, y: Fixed, dx: Fixed, dy: Fixed) -> bool:
    """Whether the ends of a line are on opposite sides of the path."""
    start = point_on_trace_side(x, y, path.x, path.y, path.dx, path.dy)
    return start != point_on_trace_side(Fixed(x + dx), Fixed(y + dy), path.x, path.y, path.dx, path.dy)


def _line_fraction(x: Fixed, y: Fixed, dx: Fixed, dy: Fixed) -> Fixed:
    """PIT_AddLineIntercepts: where the path meets a line; negative if it does not."""
    if max(abs(path.dx), abs(path.dy)) > _SHORT_TRACE:
        if not _crosses(x, y, dx, dy):
            return -1
    else:
        end = point_on_line_side(Fixed(path.x + path.dx), Fixed(path.y + path.dy), x, y, dx, dy)
        if point_on_line_side(path.x, path.y, x, y, dx, dy) == end:
            return -1
    return intercept_fraction(path.x, path.y, path.dx, path.dy, x, y, dx, dy)


def _thing_fraction(x: Fixed, y: Fixed, radius: Fixed) -> Fixed:
    """PIT_AddThingIntercepts: the same for the diagonal of a thing that lies most across the path."""
    rise = -radius if path.dx ^ path.dy > 0 else radius
    x1, y1, dx, dy = Fixed(x - radius), Fixed(y - rise), Fixed(2 * radius), Fixed(2 * rise)
    if not _crosses(x1, y1, dx, dy):
        return -1
    return intercept_fraction(path.x, path.y, path.dx, path.dy, x1, y1, dx, dy)


def _first_crossing(
    start: Fixed, end: Fixed, other_start: Fixed, other_end: Fixed
) -> tuple[int, Fixed, Fixed]:
    """For one axis: the step in blocks, and the other coordinate at the first edge and from edge to edge."""
    within = start >> _TO_BLOCK_FRACTION & FRACUNIT - 1
    if end >> BLOCK_SHIFT == start >> BLOCK_SHIFT:
        step, part, slope = 0, FRACUNIT, 256 * FRACUNIT
    else:
        step = 1 if end > start else -1
        part = FRACUNIT - within if step > 0 else within
        slope = fixed_div(Fixed(other_end - other_start), Fixed(abs(Fixed(end - start))))
    return step, Fixed((other_start >> _TO_BLOCK_FRACTION) + fixed_mul(part, slope)), slope


def _off_the_grid_lines(position: Fixed, origin: Fixed) -> Fixed:
    return Fixed(position + FRACUNIT) if (position - origin) % (1 << BLOCK_SHIFT) == 0 else position


def intercepts(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed, with_things: bool) -> Intercepts:
    """P_PathTraverse: what lies between two points, nearest first."""
    path.x = _off_the_grid_lines(x1, level.blocks_x)
    path.y = _off_the_grid_lines(y1, level.blocks_y)
    path.dx = Fixed(x2 - path.x)
    path.dy = Fixed(y2 - path.y)
    path.count = 0

    x1, y1 = Fixed(path.x - level.blocks_x), Fixed(path.y - level.blocks_y)
    x2, y2 = Fixed(x2 - level.blocks_x), Fixed(y2 - level.blocks_y)
    column_step, next_y, y_step = _first_crossing(x1, x2, y1, y2)
    row_step, next_x, x_step = _first_crossing(y1, y2, x1, x2)
    column, row = x1 >> BLOCK_SHIFT, y1 >> BLOCK_SHIFT

    found: Intercepts = []
    lines_met: Annotated[list[i16], MaxLen(_MAX_INTERCEPTS)] = []
    for _ in range(_MAX_BLOCKS):
        block = block_at(column, row)
        if block != NO_BLOCK:
            for entry in BlockLine.where(block=block):
                fraction = _line_fraction(entry.x, entry.y, entry.dx, entry.dy)
                if fraction >= 0 and path.count < _MAX_INTERCEPTS and entry.line.id not in lines_met:
                    lines_met.append(entry.line.id)
                    if _count(fraction, True):
                        found.insert(_rank(found, fraction), Intercept(fraction, True, entry.line.id))
        block = block_at(column, row)
        if with_things and block != NO_BLOCK and _meets_things(block):
            for mo in sorted(Mobj.where(block=block), key=lambda mo: -mo.linked):
                fraction = _thing_fraction(mo.x, mo.y, mo.radius)
                if fraction >= 0 and _count(fraction, False):
                    found.insert(_rank(found, fraction), Intercept(fraction, False, mo.id))

        if column == x2 >> BLOCK_SHIFT and row == y2 >> BLOCK_SHIFT:
            break
        # Vanilla bug: through a corner neither test holds, and the same block is searched to the end.
        if next_y >> FRACBITS == row:
            next_y = Fixed(next_y + y_step)
            column += column_step
        elif next_x >> FRACBITS == column:
            next_x = Fixed(next_x + x_step)
            row += row_step
    return found


def _meets_things(block: int) -> bool:
    return any(_thing_fraction(mo.x, mo.y, mo.radius) >= 0 for mo in Mobj.where(block=block))


def _rank(found: Intercepts, fraction: Fixed) -> int:
    """Where a new intercept goes: after those that are no further."""
    index = len(found)
    while index > 0 and found[index - 1].fraction > fraction:
        index -= 1
    return index
