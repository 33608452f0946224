"""Adds, removes, stops and restarts sector thinkers."""

from doomc.dsl import Fixed

from ..schema import EVERY_TIC, NEVER, Sector, Thinker, ThinkerKind, level
from ..world.clock import turn


def add_thinker(kind: ThinkerKind, sector: Sector, due: int) -> Thinker:
    """P_AddThinker: it will run after every thing and thinker that exists now."""
    level.last_thinker += 1
    turn.thinkers_changed = True
    return Thinker(id=level.last_thinker, kind=kind, sector=sector, after=level.last_serial, due=due)


def add_mover(kind: ThinkerKind, sector: Sector, style: int, direction: int, speed: Fixed) -> Thinker:
    """Add a thinker that moves a sector. The sector can't start another until it is removed."""
    mover = add_thinker(kind, sector, EVERY_TIC)
    mover.style = style
    mover.direction = direction
    mover.speed = speed
    mover.tag = sector.tag
    sector.mover = mover
    return mover


def remove_mover(mover: Thinker) -> None:
    """P_RemoveThinker, which also frees the sector for another mover."""
    mover.sector.mover = None
    mover.delete()


def put_in_stasis(kind: ThinkerKind, tag: int) -> None:
    """Stop the lifts or crushers with a tag, until they are activated again."""
    for mover in Thinker.where(due=EVERY_TIC):
        if mover.kind is kind and mover.tag == tag and mover.stoppable:
            mover.due = NEVER
            turn.thinkers_changed = True


def activate_in_stasis(kind: ThinkerKind, tag: int) -> None:
    """P_ActivateInStasis, P_ActivateInStasisCeiling."""
    for mover in Thinker.where(due=NEVER):
        if mover.kind is kind and mover.tag == tag:
            mover.due = EVERY_TIC
            turn.thinkers_changed = True
