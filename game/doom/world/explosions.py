"""Blast damage."""

from doomc.dsl import FRACBITS, Fixed, i32, state

from ..names import mf, mt
from ..schema import Mobj
from .blockmap import things_around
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
    for mo in things_around(centre.x, centre.y, damage << FRACBITS):
        if not mo.flags & mf.SHOOTABLE or mo.type == mt.CYBORG or mo.type == mt.SPIDER:
            continue
        apart = max(abs(Fixed(mo.x - blast.centre.x)), abs(Fixed(mo.y - blast.centre.y)))
        distance = max(Fixed(apart - mo.radius) >> FRACBITS, 0)
        if distance < blast.damage and can_see(mo, blast.centre):
            hurt(mo, blast.centre, blast.source, blast.damage - distance)
