"""Deletes the removed things that nothing refers to, so that the table does not grow."""

from ..monsters.boss_brain import BrainTarget
from ..player.spawning import Corpse
from ..schema import REMOVED, Mobj, Player, Sector, level

COLLECT_INTERVAL = 256


def _mark(mo: Mobj | None) -> None:
    if mo is not None and mo.removed:
        mo.wanted_at = level.time


def collect_garbage() -> None:
    """Mark the removed things that are still referred to, and delete the others."""
    # References from removed things count too, so a chain of them goes one link per collection.
    for mo in Mobj.all():
        _mark(mo.target)
        _mark(mo.tracer)
    for sector in Sector.all():
        _mark(sector.sound_target)
    for player in Player.all():
        _mark(player.body)
        _mark(player.attacker)
    for corpse in Corpse.all():
        _mark(corpse.body)
    for target in BrainTarget.all():
        _mark(target.spot)
    for mo in Mobj.where(due=REMOVED):
        if mo.wanted_at != level.time:
            mo.delete()
