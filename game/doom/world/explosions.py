"""Blast damage."""

from doomc.dsl import FRACBITS, Fixed, i32, state

from ..names import mf, mt
from ..schema import Mobj
from .blockmap import Sought, block_at, block_column, block_row, things_in_block
from .damage import hurt
from .sight import can_see


@state(scratch=True)
class Blast:
    """Vanilla bug: an explosion that sets off another at once goes on with the other's centre."""

    centre: Mobj
    source: Mobj | None = None
    damage: i32 = 0


blast = Blast()


def explode_around(centre: Mobj, source: Mobj | None, damage: i32) -> None:
    """P_RadiusAttack. Height plays no part."""
    blast.centre = centre
    blast.source = source
    blast.damage = damage
    # Vanilla bug: the allowance for things' radii overflows to nothing.
    margin = damage << FRACBITS
    left, right = block_column(centre.x - margin), block_column(centre.x + margin)
    for row in range(block_row(centre.y - margin), block_row(centre.y + margin) + 1):
        for column in range(left, right + 1):
            for mo in things_in_block(block_at(column, row), Sought(flags=mf.SHOOTABLE)):
                _catch(mo)


def _catch(mo: Mobj) -> None:
    """PIT_RadiusAttack."""
    if mo.type == mt.CYBORG or mo.type == mt.SPIDER:
        return
    apart = max(abs(Fixed(mo.x - blast.centre.x)), abs(Fixed(mo.y - blast.centre.y)))
    distance = max(Fixed(apart - mo.radius) >> FRACBITS, 0)
    if distance < blast.damage and can_see(mo, blast.centre):
        hurt(mo, blast.centre, blast.source, blast.damage - distance)
