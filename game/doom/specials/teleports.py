"""Teleporters."""

from doomc.dsl import Fixed

from ..maths import cosine, sine
from ..names import mf, mt, sfx
from ..schema import Edition, Mobj, Sector, rules
from ..sound import play
from ..world import collision
from ..world.damage import halt
from ..world.lifecycle import spawn

_FREEZE_TICS = 18


def spawn_fog(x: Fixed, y: Fixed, z: Fixed) -> None:
    play(spawn(x, y, z, mt.TFOG), sfx.TELEPT)


def _destination(tag: int) -> Mobj | None:
    for sector in Sector.where(tag=tag):
        spot = next(
            (mo for mo in Mobj.all() if mo.type == mt.TELEPORTMAN and mo.sector is sector and not mo.removed),
            None,
        )
        if spot is not None:
            return spot
    return None


def teleport(mo: Mobj, tag: int) -> None:
    """EV_Teleport."""
    spot = None if mo.flags & mf.MISSILE else _destination(tag)
    x, y, z = mo.x, mo.y, mo.z
    if spot is None or not collision.teleport_move(mo, spot.x, spot.y):
        return
    if rules.edition is not Edition.FINAL:  # Vanilla bug: Final Doom leaves the thing at its old height.
        mo.z = mo.floorz
    player = mo.player
    if player is not None:
        player.view_z = Fixed(mo.z + player.view_height)
        mo.reactiontime = _FREEZE_TICS
    spawn_fog(x, y, z)
    spawn_fog(Fixed(spot.x + 20 * cosine(spot.angle)), Fixed(spot.y + 20 * sine(spot.angle)), mo.z)
    mo.angle = spot.angle
    halt(mo)
