"""Starting and ending sector thinkers."""

from doomc.dsl import Fixed

from ..schema import EVERY_TIC, NEVER, Machine, Sector, Thinker, level
from ..world.clock import turn


def add_thinker(machine: Machine, sector: Sector, due: int) -> Thinker:
    """P_AddThinker: its turn comes after everything that exists."""
    level.last_thinker += 1
    turn.thinkers_changed = True
    return Thinker(id=level.last_thinker, machine=machine, sector=sector, after=level.last_serial, due=due)


def add_mover(machine: Machine, sector: Sector, style: int, direction: int, speed: Fixed) -> Thinker:
    """A thinker that makes its sector busy."""
    mover = add_thinker(machine, sector, EVERY_TIC)
    mover.style = style
    mover.direction = direction
    mover.speed = speed
    mover.tag = sector.tag
    sector.mover = mover
    return mover


def finish(mover: Thinker) -> None:
    mover.sector.mover = None
    mover.delete()


def suspend(machine: Machine, tag: int) -> None:
    for mover in Thinker.where(due=EVERY_TIC):
        if mover.machine is machine and mover.tag == tag and mover.stoppable:
            mover.due = NEVER
            turn.thinkers_changed = True


def resume(machine: Machine, tag: int) -> None:
    for mover in Thinker.where(due=NEVER):
        if mover.machine is machine and mover.tag == tag:
            mover.due = EVERY_TIC
            turn.thinkers_changed = True
