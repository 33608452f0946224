"""Moving a floor or a ceiling, and what that does to the things nearby."""

from enum import Enum, auto

from doomc.dsl import Fixed, cdiv

from ..monsters.noise import note_new_heights
from ..names import mf, mt, sfx, st
from ..randomness import spread
from ..schema import DOWN, UP, Crush, Mobj, Sector, level
from ..sound import play_in
from ..world import collision
from ..world.blockmap import block_at, things_in_block
from ..world.clock import schedule
from ..world.damage import hurt
from ..world.lifecycle import remove, set_state, spawn


class Outcome(Enum):
    MOVED = auto()
    BLOCKED = auto()
    ARRIVED = auto()


def move_floor(sector: Sector, direction: int, speed: Fixed, goal: Fixed, crush: Crush = Crush.NO) -> Outcome:
    return _move_plane(sector, False, direction, speed, goal, crush)


def move_ceiling(
    sector: Sector, direction: int, speed: Fixed, goal: Fixed, crush: Crush = Crush.NO
) -> Outcome:
    return _move_plane(sector, True, direction, speed, goal, crush)


def rumble(sector: Sector) -> None:
    if level.time & 7 == 0:
        play_in(sector, sfx.STNMOV)


def _move_plane(
    sector: Sector, is_ceiling: bool, direction: int, speed: Fixed, goal: Fixed, crush: Crush
) -> Outcome:
    """T_MovePlane. Vanilla bug: a blocked last step is undone, and still counts as arriving."""
    before = sector.ceiling_height if is_ceiling else sector.floor_height
    height = Fixed(before + direction * speed)
    arrives = height > goal if direction == UP else height < goal
    if set_plane(sector, is_ceiling, goal if arrives else height, crush):
        return Outcome.ARRIVED if arrives else Outcome.MOVED
    if not arrives:
        if is_ceiling and direction == UP:
            return Outcome.MOVED
        if crush is Crush.YES and is_ceiling == (direction == DOWN):
            return Outcome.BLOCKED
    set_plane(sector, is_ceiling, before, crush)
    return Outcome.ARRIVED if arrives else Outcome.BLOCKED


def set_plane(sector: Sector, is_ceiling: bool, height: Fixed, crush: Crush) -> bool:
    """P_ChangeSector: refit everything in the sector's blocks, and say whether all that lives has room."""
    if is_ceiling:
        note_new_heights(sector, sector.floor_height, height)
        sector.ceiling_height = height
    else:
        note_new_heights(sector, height, sector.ceiling_height)
        sector.floor_height = height
    collision.probe.obstructed = False
    collision.probe.crushing = crush is not Crush.NO
    for column in range(sector.block_left, sector.block_right + 1):
        for row in range(sector.block_bottom, sector.block_top + 1):
            for mo in things_in_block(block_at(column, row)):
                if not _refit(mo):
                    _squeeze(mo)
    return not collision.probe.obstructed


def _refit(mo: Mobj) -> bool:
    """P_ThingHeightClip. Vanilla bug: a check cut short by another thing leaves out the lines."""
    on_floor = mo.z == mo.floorz
    collision.check_position(mo, mo.x, mo.y)
    collision.finish_probe()
    floor, ceiling = collision.probe.floor, collision.probe.ceiling
    z = mo.z
    if on_floor:
        z = floor
    elif Fixed(z + mo.height) > ceiling:
        z = Fixed(ceiling - mo.height)
    if mo.z != z or mo.floorz != floor or mo.ceilingz != ceiling:
        mo.z = z
        mo.floorz = floor
        mo.ceilingz = ceiling
        schedule(mo)
    return Fixed(ceiling - floor) >= mo.height


def _squeeze(mo: Mobj) -> None:
    """PIT_ChangeSector, for a thing with no room."""
    if mo.health <= 0:
        set_state(mo, st.GIBS)
        mo.flags &= ~mf.SOLID
        mo.height = 0
        mo.radius = 0
    elif mo.flags & mf.DROPPED:
        remove(mo)
    elif mo.flags & mf.SHOOTABLE:
        collision.probe.obstructed = True
        if collision.probe.crushing and level.time & 3 == 0:
            hurt(mo, None, None, 10)
            blood = spawn(mo.x, mo.y, Fixed(mo.z + cdiv(mo.height, 2)), mt.BLOOD)
            blood.momx = spread() << 12
            blood.momy = spread() << 12
            schedule(blood)
