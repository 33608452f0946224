"""Blast damage."""

from doomc.dsl import FRACBITS, Fixed, i32, state

from ..names import mf, mt
from ..schema import Mobj
from .blockmap import ThingFilter, block_at, block_column, block_row, things_in_block
from .damage import hurt
from .sight import can_see


@state(scratch=True)
class Bomb:
    """Vanilla's bombspot, bombsource and bombdamage.

    Vanilla bug: an explosion that sets off another at once continues with the other's values.
    """

    spot: Mobj
    source: Mobj | None = None
    damage: i32 = 0


bomb = Bomb()


def radius_attack(spot: Mobj, source: Mobj | None, damage: i32) -> None:
    """P_RadiusAttack. Height plays no part."""
    bomb.spot = spot
    bomb.source = source
    bomb.damage = damage
    # Vanilla bug: it adds MAXRADIUS before the shift, where it overflows to nothing.
    margin = damage << FRACBITS
    left, right = block_column(spot.x - margin), block_column(spot.x + margin)
    for row in range(block_row(spot.y - margin), block_row(spot.y + margin) + 1):
        for column in range(left, right + 1):
            for mo in things_in_block(block_at(column, row), ThingFilter(flags=mf.SHOOTABLE)):
                _damage_in_radius(mo)


def _damage_in_radius(mo: Mobj) -> None:
    """PIT_RadiusAttack."""
    if mo.type == mt.CYBORG or mo.type == mt.SPIDER:
        return
    apart = max(abs(Fixed(mo.x - bomb.spot.x)), abs(Fixed(mo.y - bomb.spot.y)))
    distance = max(Fixed(apart - mo.radius) >> FRACBITS, 0)
    if distance < bomb.damage and can_see(mo, bomb.spot):
        hurt(mo, bomb.spot, bomb.source, bomb.damage - distance)
