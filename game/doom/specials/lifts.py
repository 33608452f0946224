"""Lifts, and the floors that vanilla treats as lifts."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..randomness import random
from ..schema import DOWN, TICRATE, UP, WAITING, Machine, Sector, Thinker
from ..sound import play_in
from . import planes
from .catalogue import Lift
from .machines import add_mover, finish, resume, suspend
from .neighbours import highest_floor, lowest_floor, next_floor_up

_WAIT_TICS = 3 * TICRATE
_SHUTTLE_SPEEDS = {Lift.PERPETUAL: FRACUNIT, Lift.NORMAL: 4 * FRACUNIT, Lift.BLAZE: 8 * FRACUNIT}


def start_lifts(tag: int, style: Lift, model: Sector) -> bool:
    """EV_DoPlat. Those that change their floor take the model's."""
    if style is Lift.PERPETUAL:
        resume(Machine.LIFT, tag)
    started = False
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            started = True
            if style in _SHUTTLE_SPEEDS:
                _start_shuttle(sector, style)
            else:
                _start_rising(sector, style, model)
    return started


def _start_shuttle(sector: Sector, style: Lift) -> None:
    lift = add_mover(Machine.LIFT, sector, style, DOWN, _SHUTTLE_SPEEDS[style])
    lift.stoppable = True
    lift.low = lowest_floor(sector)
    lift.high = sector.floor_height
    lift.wait = _WAIT_TICS
    if style is Lift.PERPETUAL:
        lift.high = max(highest_floor(sector), sector.floor_height)
        lift.direction = DOWN if random() & 1 else UP
    play_in(sector, sfx.PSTART)


def _start_rising(sector: Sector, style: Lift, model: Sector) -> None:
    lift = add_mover(Machine.LIFT, sector, style, UP, FRACUNIT // 2)
    lift.stoppable = True
    sector.floor_pic = model.floor_pic
    if style is Lift.RAISE_TO_NEXT_AND_CHANGE:
        lift.high = next_floor_up(sector)
        sector.special = 0
    else:
        lift.high = Fixed(sector.floor_height + (24 if style is Lift.RAISE_24_AND_CHANGE else 32) * FRACUNIT)
    play_in(sector, sfx.STNMOV)


def stop_lifts(tag: int) -> None:
    """EV_StopPlat."""
    suspend(Machine.LIFT, tag)


def run_lift(lift: Thinker) -> None:
    """T_PlatRaise."""
    sector = lift.sector
    if lift.direction == UP:
        _rise(lift, Lift(lift.style))
    elif lift.direction == DOWN:
        if planes.move_floor(sector, DOWN, lift.speed, lift.low) is planes.Outcome.ARRIVED:
            _change_course(lift, WAITING, sfx.PSTOP)
    else:
        lift.count -= 1
        if lift.count == 0:
            lift.direction = UP if sector.floor_height == lift.low else DOWN
            play_in(sector, sfx.PSTART)


def _rise(lift: Thinker, style: Lift) -> None:
    outcome = planes.move_floor(lift.sector, UP, lift.speed, lift.high)
    if style not in _SHUTTLE_SPEEDS:
        planes.rumble(lift.sector)
    if outcome is planes.Outcome.BLOCKED:
        _change_course(lift, DOWN, sfx.PSTART)
    elif outcome is planes.Outcome.ARRIVED:
        _change_course(lift, WAITING, sfx.PSTOP)
        if style is not Lift.PERPETUAL:
            finish(lift)


def _change_course(lift: Thinker, direction: int, sound: int) -> None:
    lift.count = lift.wait
    lift.direction = direction
    play_in(lift.sector, sound)
