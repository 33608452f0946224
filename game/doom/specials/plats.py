"""Lifts, and the other moving floors that vanilla calls plats."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..randomness import random
from ..schema import DOWN, TICRATE, UP, WAITING, Sector, Thinker, ThinkerKind
from ..sound import start_sector_sound
from . import planes
from .line_types import Lift
from .neighbours import highest_floor, lowest_floor, next_highest_floor
from .thinkers import activate_in_stasis, add_mover, put_in_stasis, remove_mover

_PLAT_WAIT = 3 * TICRATE
_DOWN_UP_SPEEDS = {Lift.PERPETUAL: FRACUNIT, Lift.NORMAL: 4 * FRACUNIT, Lift.BLAZE: 8 * FRACUNIT}


def do_plat(tag: int, style: Lift, model: Sector) -> bool:
    """EV_DoPlat. The AND_CHANGE styles copy the flat of `model`, the line's front sector."""
    if style is Lift.PERPETUAL:
        activate_in_stasis(ThinkerKind.LIFT, tag)
    started = False
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            started = True
            if style in _DOWN_UP_SPEEDS:
                _start_down_up(sector, style)
            else:
                _start_rising(sector, style, model)
    return started


def _start_down_up(sector: Sector, style: Lift) -> None:
    lift = add_mover(ThinkerKind.LIFT, sector, style, DOWN, _DOWN_UP_SPEEDS[style])
    lift.stoppable = True
    lift.low = lowest_floor(sector)
    lift.high = sector.floor_height
    lift.wait = _PLAT_WAIT
    if style is Lift.PERPETUAL:
        lift.high = max(highest_floor(sector), sector.floor_height)
        lift.direction = DOWN if random() & 1 else UP
    start_sector_sound(sector, sfx.PSTART)


def _start_rising(sector: Sector, style: Lift, model: Sector) -> None:
    lift = add_mover(ThinkerKind.LIFT, sector, style, UP, FRACUNIT // 2)
    lift.stoppable = True
    sector.floor_pic = model.floor_pic
    if style is Lift.RAISE_TO_NEXT_AND_CHANGE:
        lift.high = next_highest_floor(sector)
        sector.special = 0
    else:
        lift.high = Fixed(sector.floor_height + (24 if style is Lift.RAISE_24_AND_CHANGE else 32) * FRACUNIT)
    start_sector_sound(sector, sfx.STNMOV)


def stop_plat(tag: int) -> None:
    """EV_StopPlat."""
    put_in_stasis(ThinkerKind.LIFT, tag)


def plat_think(lift: Thinker) -> None:
    """T_PlatRaise."""
    sector = lift.sector
    if lift.direction == UP:
        _rise(lift, Lift(lift.style))
    elif lift.direction == DOWN:
        if planes.move_floor(sector, DOWN, lift.speed, lift.low) is planes.MoveResult.PAST_DEST:
            _set_direction(lift, WAITING, sfx.PSTOP)
    else:
        lift.count -= 1
        if lift.count == 0:
            lift.direction = UP if sector.floor_height == lift.low else DOWN
            start_sector_sound(sector, sfx.PSTART)


def _rise(lift: Thinker, style: Lift) -> None:
    outcome = planes.move_floor(lift.sector, UP, lift.speed, lift.high)
    if style not in _DOWN_UP_SPEEDS:
        planes.play_move_sound(lift.sector)
    if outcome is planes.MoveResult.CRUSHED:
        _set_direction(lift, DOWN, sfx.PSTART)
    elif outcome is planes.MoveResult.PAST_DEST:
        _set_direction(lift, WAITING, sfx.PSTOP)
        if style is not Lift.PERPETUAL:
            remove_mover(lift)


def _set_direction(lift: Thinker, direction: int, sound: int) -> None:
    lift.count = lift.wait
    lift.direction = direction
    start_sector_sound(lift.sector, sound)
