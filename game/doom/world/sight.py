"""Whether one thing can see another."""

from doomc.dsl import FRACBITS, Fixed, fixed_div, u16

from ..maths import intercept_fraction
from ..schema import REJECT_PIECE, SUBSECTOR_BIT, Mobj, Node, Reject, Sector, Seg, Subsector, level

_FRONT = 0
_BACK = 1
_ON = 2


def _side(x: Fixed, y: Fixed, x1: Fixed, y1: Fixed, dx: Fixed, dy: Fixed) -> int:
    """P_DivlineSide."""
    if dx == 0:
        if x == x1:
            return _ON
        return _BACK if (dy > 0 if x < x1 else dy < 0) else _FRONT
    if dy == 0:
        if x == y1:  # Vanilla bug: it compares x, not y.
            return _ON
        return _BACK if (dx < 0 if y <= y1 else dx > 0) else _FRONT
    left = (dy >> FRACBITS) * (Fixed(x - x1) >> FRACBITS)
    right = (Fixed(y - y1) >> FRACBITS) * (dx >> FRACBITS)
    if right < left:
        return _FRONT
    return _ON if right == left else _BACK


def _rejected(here: Sector, there: Sector) -> bool:
    bit = here.id * level.sector_count + there.id
    piece = Reject.find((bit >> 3) // REJECT_PIECE)
    return piece is not None and piece.bits[(bit >> 3) % REJECT_PIECE] >> (bit & 7) & 1 != 0


def can_see(looker: Mobj, other: Mobj) -> bool:
    """P_CheckSight: whether any of `other` shows from the looker's eyes."""
    if _rejected(looker.sector, other.sector):
        return False
    eye = Fixed(looker.z + looker.height - (looker.height >> 2))
    top, bottom = Fixed(other.z + other.height - eye), Fixed(other.z - eye)
    return _is_clear(looker.x, looker.y, other.x, other.y, eye, top, bottom)


def _is_clear(x1: Fixed, y1: Fixed, x2: Fixed, y2: Fixed, eye: Fixed, top: Fixed, bottom: Fixed) -> bool:
    """P_CrossBSPNode, P_CrossSubsector: narrow the slopes `top` and `bottom` at each line crossed.

    A line met twice narrows nothing the second time, so lines need no marks.
    """
    dx, dy = Fixed(x2 - x1), Fixed(y2 - y1)
    beyond: list[u16] = []
    child = level.root
    while True:
        while child < SUBSECTOR_BIT:
            node = Node.get(child)
            near = _side(x1, y1, node.x, node.y, node.dx, node.dy) & _BACK
            if near != _side(x2, y2, node.x, node.y, node.dx, node.dy):
                beyond.append(node.front if near else node.back)
            child = node.back if near else node.front

        subsector = Subsector.get(child - SUBSECTOR_BIT)
        for seg in Seg.between(subsector.first_seg, subsector.first_seg + subsector.seg_count):
            x, y, across, along = seg.line_x, seg.line_y, seg.line_dx, seg.line_dy
            if _side(x, y, x1, y1, dx, dy) == _side(Fixed(x + across), Fixed(y + along), x1, y1, dx, dy):
                continue
            if _side(x1, y1, x, y, across, along) == _side(x2, y2, x, y, across, along):
                continue
            front, back = seg.front, seg.back
            if back is None:
                return False
            floor_steps = front.floor_height != back.floor_height
            ceiling_steps = front.ceiling_height != back.ceiling_height
            if not floor_steps and not ceiling_steps:
                continue
            sill = max(front.floor_height, back.floor_height)
            lintel = min(front.ceiling_height, back.ceiling_height)
            if sill >= lintel:
                return False
            fraction = intercept_fraction(x1, y1, dx, dy, x, y, across, along)
            if floor_steps:
                bottom = max(bottom, fixed_div(Fixed(sill - eye), fraction))
            if ceiling_steps:
                top = min(top, fixed_div(Fixed(lintel - eye), fraction))
            if top <= bottom:
                return False

        if not beyond:
            return True
        child = beyond.pop()
