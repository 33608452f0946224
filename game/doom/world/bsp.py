"""Finding a point in the BSP tree."""

from doomc.dsl import FRACBITS, Fixed

from ..maths import MAXINT, point_on_side
from ..schema import SUBSECTOR_BIT, Cell, Node, Sector, Subsector, level

_CELL_SHIFT = FRACBITS + 7
_CELL_SIZE = 1 << _CELL_SHIFT
_CELLS_ACROSS = 1 << 32 - _CELL_SHIFT
_ROUNDING = 2 << FRACBITS  # More than `point_on_side` can be out by, in its products.


def _cell_id(x: int, y: int) -> int:
    return (x >> _CELL_SHIFT) * _CELLS_ACROSS + (y >> _CELL_SHIFT)


def sector_at(x: Fixed, y: Fixed) -> Sector:
    """R_PointInSubsector, for its sector. The descent starts as deep as the point's cell allows."""
    cell = Cell.find(_cell_id(x, y))
    child = level.root if cell is None else cell.child
    while child < SUBSECTOR_BIT:
        node = Node.get(child)
        child = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
    return Subsector.get(child - SUBSECTOR_BIT).sector


def build_cells(left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> None:
    """Cover a box with cells, unless the map is so large that vanilla's distances wrap."""
    if 2 * (level.extent + _CELL_SIZE) > MAXINT:
        return
    for x in range(left - left % _CELL_SIZE, right, _CELL_SIZE):
        for y in range(bottom - bottom % _CELL_SIZE, top, _CELL_SIZE):
            Cell(id=_cell_id(x, y), child=_deepest_around(x, y))


def _deepest_around(left: Fixed, bottom: Fixed) -> int:
    half = _CELL_SIZE // 2
    child = level.root
    while child < SUBSECTOR_BIT:
        node = Node.get(child)
        dx, dy = node.dx >> FRACBITS, node.dy >> FRACBITS
        centre = (bottom + half - node.y) * dx - (left + half - node.x) * dy
        if abs(centre) <= half * (abs(dx) + abs(dy)) + _ROUNDING:
            break
        child = node.back if centre > 0 else node.front
    return child
