"""Finding a point in the BSP tree."""

from doomc.dsl import Fixed

from ..maths import point_on_side
from ..schema import SUBSECTOR_BIT, Node, Sector, Subsector, level


def sector_at(x: Fixed, y: Fixed) -> Sector:
    """R_PointInSubsector, for its sector."""
    child = level.root
    while child < SUBSECTOR_BIT:
        node = Node.get(child)
        child = node.back if point_on_side(x, y, node.x, node.y, node.dx, node.dy) else node.front
    return Subsector.get(child - SUBSECTOR_BIT).sector
