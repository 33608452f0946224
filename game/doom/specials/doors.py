"""Doors."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..schema import DOWN, TICRATE, UP, WAITING, Line, Machine, Mobj, Sector, Thinker
from ..sound import play_in
from . import planes
from .catalogue import Door
from .machines import add_mover, finish
from .neighbours import lowest_ceiling

_SPEED = 2 * FRACUNIT
_OPEN_TICS = 150
_NOT_YET_STARTED = 2  # A direction.
_BLAZING = frozenset({Door.BLAZE_NORMAL, Door.BLAZE_OPEN, Door.BLAZE_CLOSE})


def _add_door(sector: Sector, style: Door, direction: int) -> Thinker:
    door = add_mover(Machine.DOOR, sector, style, direction, 4 * _SPEED if style in _BLAZING else _SPEED)
    door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)
    return door


def _opening_sound(style: Door) -> int:
    return sfx.BDOPN if style in _BLAZING else sfx.DOROPN


def _closing_sound(style: Door) -> int:
    return sfx.BDCLS if style in _BLAZING else sfx.DORCLS


def start_doors(tag: int, style: Door) -> bool:
    """EV_DoDoor."""
    started = False
    for sector in Sector.where(tag=tag):
        if sector.mover is not None:
            continue
        started = True
        if style is Door.CLOSE or style is Door.BLAZE_CLOSE or style is Door.CLOSE_FOR_30_SECONDS:
            door = _add_door(sector, style, DOWN)
            if style is Door.CLOSE_FOR_30_SECONDS:
                door.high = sector.ceiling_height
            play_in(sector, _closing_sound(style))
        elif _add_door(sector, style, UP).high != sector.ceiling_height:
            play_in(sector, _opening_sound(style))
    return started


def push_door(line: Line, style: Door, repeats: bool, mo: Mobj) -> None:
    """EV_VerticalDoor: work the door behind a line. With nothing behind, which stops vanilla, do nothing."""
    sector = line.back
    if sector is None:
        return
    mover = sector.mover
    if mover is not None and repeats:
        _reverse(mover, mo.player is not None)
        return
    # Vanilla bug: a door that opens once starts even in a busy sector, beside the mover already there.
    play_in(sector, _opening_sound(style))
    _add_door(sector, style, UP)
    if not repeats:
        line.special = 0


def _reverse(mover: Thinker, may_close: bool) -> None:
    """Vanilla bug: any mover is taken for a door, so the field changed is whichever lies at that offset."""
    match mover.machine:
        case Machine.DOOR:
            mover.direction = _reversed(mover.direction, may_close)
        case Machine.LIFT:
            mover.wait = _reversed(mover.wait, may_close)
        case Machine.CEILING:
            mover.speed = _reversed(mover.speed, may_close)
        case Machine.FLOOR:
            mover.new_special = _reversed(mover.new_special, may_close)


def _reversed(direction: int, may_close: bool) -> int:
    if direction == DOWN:
        return UP
    return DOWN if may_close else direction


def close_after_30_seconds(sector: Sector) -> None:
    """P_SpawnDoorCloseIn30."""
    _add_door(sector, Door.NORMAL, WAITING).count = 30 * TICRATE


def open_after_5_minutes(sector: Sector) -> None:
    """P_SpawnDoorRaiseIn5Mins."""
    _add_door(sector, Door.OPEN_AFTER_5_MINUTES, _NOT_YET_STARTED).count = 5 * 60 * TICRATE


def run_door(door: Thinker) -> None:
    """T_VerticalDoor."""
    if door.direction == DOWN:
        _close(door, Door(door.style))
    elif door.direction == UP:
        _open(door, Door(door.style))
    else:
        door.count -= 1
        if door.count == 0:
            _end_wait(door, Door(door.style))


def _end_wait(door: Thinker, style: Door) -> None:
    if style is Door.NORMAL or style is Door.BLAZE_NORMAL:
        door.direction = DOWN
        play_in(door.sector, _closing_sound(style))
        return
    if style is Door.OPEN_AFTER_5_MINUTES:
        door.style = Door.NORMAL
    door.direction = UP
    play_in(door.sector, sfx.DOROPN)


def _close(door: Thinker, style: Door) -> None:
    sector = door.sector
    outcome = planes.move_ceiling(sector, DOWN, door.speed, sector.floor_height)
    if outcome is planes.Outcome.BLOCKED and style is not Door.CLOSE and style is not Door.BLAZE_CLOSE:
        door.direction = UP
        play_in(sector, sfx.DOROPN)  # Vanilla bug: even for a blazing door.
    elif outcome is planes.Outcome.ARRIVED:
        match style:
            case Door.BLAZE_NORMAL | Door.BLAZE_CLOSE:
                finish(door)
                play_in(sector, sfx.BDCLS)  # Vanilla bug: for the second time.
            case Door.NORMAL | Door.CLOSE:
                finish(door)
            case Door.CLOSE_FOR_30_SECONDS:
                door.direction = WAITING
                door.count = 30 * TICRATE


def _open(door: Thinker, style: Door) -> None:
    if planes.move_ceiling(door.sector, UP, door.speed, door.high) is not planes.Outcome.ARRIVED:
        return
    match style:
        case Door.NORMAL | Door.BLAZE_NORMAL:
            door.direction = WAITING
            door.count = _OPEN_TICS
        case Door.OPEN | Door.BLAZE_OPEN | Door.CLOSE_FOR_30_SECONDS:
            finish(door)
