"""Finds the sector that contains a point.

Descending the whole BSP tree reads many rows. So the map is divided into cells, and each cell gets a
small tree of only the partitions that cross it.
"""

from doomc.dsl import FRACBITS, Fixed, cold, i32

from ..maths import MAXINT, point_on_side
from ..schema import SUBSECTOR_BIT, Cell, CellChild, CellNode, Node, Sector, Subsector, level

_CELL_SHIFT = FRACBITS + 7
_CELL_SIZE = 1 << _CELL_SHIFT
_CELLS_ACROSS = 1 << 32 - _CELL_SHIFT
_GROUP_SIZE = 4 * _CELL_SIZE  # The cells of a square this wide share the first part of their descent.
_ROUNDING = 2 << FRACBITS  # A bound on the rounding error of `point_on_side`.
_NODES_PER_CELL = 64  # A depth of six. Below that, the search continues in the map's own tree.


def _cell_id(x: int, y: int) -> int:
    return (x >> _CELL_SHIFT) * _CELLS_ACROSS + (y >> _CELL_SHIFT)


def sector_at(x: Fixed, y: Fixed) -> Sector:
    """R_PointInSubsector, for its sector. Only the partitions that cross the point's cell are tried."""
    cell = Cell.find(_cell_id(x, y))
    if cell is None:
        return _descend(level.root, x, y)
    branch = CellChild(cell.node, cell.sector, cell.child)
    while (node := branch.node) is not None:
        branch = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
    return _descend(branch.child, x, y) if branch.sector is None else branch.sector


@cold
def _descend(child: int, x: Fixed, y: Fixed) -> Sector:
    while child < SUBSECTOR_BIT:
        node = Node.get(child)
        child = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
    return Subsector.get(child - SUBSECTOR_BIT).sector


def build_cells(left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> None:
    """Cover a box with cells. A map so large that vanilla's distances overflow gets none."""
    if 2 * (level.extent + _GROUP_SIZE) > MAXINT:
        return
    for west in range(left - left % _CELL_SIZE, right, _GROUP_SIZE):
        for south in range(bottom - bottom % _CELL_SIZE, top, _GROUP_SIZE):
            start = _deepest_containing(level.root, west, south, _GROUP_SIZE)
            for x in range(west, min(west + _GROUP_SIZE, right), _CELL_SIZE):
                for y in range(south, min(south + _GROUP_SIZE, top), _CELL_SIZE):
                    node, sector, child = _build_cell_tree(start, x, y, 1)
                    Cell(id=_cell_id(x, y), node=node, sector=sector, child=child)


def _build_cell_tree(child: i32, left: Fixed, bottom: Fixed, index: i32) -> CellChild:
    """Prune a subtree to the partitions that cross one cell. Node n's children are 2n and 2n + 1."""
    child = _deepest_containing(child, left, bottom, _CELL_SIZE)
    if child >= SUBSECTOR_BIT:
        return CellChild(None, Subsector.get(child - SUBSECTOR_BIT).sector, 0)
    if index >= _NODES_PER_CELL:
        return CellChild(None, None, child)
    node = Node.get(child)
    front, back = CellChild(None, None, node.front), CellChild(None, None, node.back)
    # Things are seldom outside a child's box, so it is not worth pruning there.
    if _meets_cell(left, bottom, node.front_left, node.front_right, node.front_bottom, node.front_top):
        front = _build_cell_tree(node.front, left, bottom, 2 * index)
    if _meets_cell(left, bottom, node.back_left, node.back_right, node.back_bottom, node.back_top):
        back = _build_cell_tree(node.back, left, bottom, 2 * index + 1)
    if front == back:
        return front
    number = _cell_id(left, bottom) * _NODES_PER_CELL + index
    return CellChild(
        CellNode(id=number, x=node.x, y=node.y, dx=node.dx, dy=node.dy, front=front, back=back), None, 0
    )


def _meets_cell(x: Fixed, y: Fixed, left: Fixed, right: Fixed, bottom: Fixed, top: Fixed) -> bool:
    return left - _CELL_SIZE < x <= right and bottom - _CELL_SIZE < y <= top


def _deepest_containing(child: i32, left: Fixed, bottom: Fixed, size: Fixed) -> i32:
    """The deepest descendant that contains a whole square, not counting its north and east edges."""
    half = size // 2
    while child < SUBSECTOR_BIT:
        node = Node.get(child)
        dx, dy = node.dx >> FRACBITS, node.dy >> FRACBITS
        centre = (bottom + half - 1 - node.y) * dx - (left + half - 1 - node.x) * dy
        if abs(centre) <= half * (abs(dx) + abs(dy)) + (_ROUNDING if dx and dy else 0):
            break
        child = node.back if centre > 0 else node.front
    return child
