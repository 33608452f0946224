"""Deleting the removed things that nothing refers to, so that the table does not grow."""

from ..monsters.icon import BrainTarget
from ..player.rebirth import Corpse
from ..schema import REMOVED, Mobj, Player, Sector, level

SWEEP_INTERVAL = 256


def _want(mo: Mobj | None) -> None:
    if mo is not None and mo.removed and mo.wanted_at != level.time:
        mo.wanted_at = level.time


def sweep() -> None:
    # A removed thing's own references count too: they are dropped by the sweep after its own.
    for mo in Mobj.all():
        _want(mo.target)
        _want(mo.tracer)
    for sector in Sector.all():
        _want(sector.sound_target)
    for player in Player.all():
        _want(player.body)
        _want(player.attacker)
    for corpse in Corpse.all():
        _want(corpse.body)
    for target in BrainTarget.all():
        _want(target.spot)
    for mo in Mobj.where(due=REMOVED):
        if mo.wanted_at != level.time:
            mo.delete()
