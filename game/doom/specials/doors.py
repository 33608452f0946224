"""Doors."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..schema import DOWN, TICRATE, UP, WAITING, Line, Mobj, Sector, Thinker, ThinkerKind
from ..sound import start_sector_sound
from . import planes
from .line_types import Door
from .neighbours import lowest_ceiling
from .thinkers import add_mover, remove_mover

_DOOR_SPEED = 2 * FRACUNIT
_DOOR_WAIT = 150
_INITIAL_WAIT = 2  # A direction, besides UP, DOWN and WAITING.
_BLAZING = frozenset({Door.BLAZE_NORMAL, Door.BLAZE_OPEN, Door.BLAZE_CLOSE})


def _add_door(sector: Sector, style: Door, direction: int) -> Thinker:
    door = add_mover(
        ThinkerKind.DOOR, sector, style, direction, 4 * _DOOR_SPEED if style in _BLAZING else _DOOR_SPEED
    )
    door.high = Fixed(lowest_ceiling(sector) - 4 * FRACUNIT)
    return door


def _opening_sound(style: Door) -> int:
    return sfx.BDOPN if style in _BLAZING else sfx.DOROPN


def _closing_sound(style: Door) -> int:
    return sfx.BDCLS if style in _BLAZING else sfx.DORCLS


def do_door(tag: int, style: Door) -> bool:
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
            start_sector_sound(sector, _closing_sound(style))
        elif _add_door(sector, style, UP).high != sector.ceiling_height:
            start_sector_sound(sector, _opening_sound(style))
    return started


def manual_door(line: Line, style: Door, repeats: bool, mo: Mobj) -> None:
    """EV_VerticalDoor: work the door behind a line. A one-sided line, which crashes vanilla, is ignored."""
    sector = line.back
    if sector is None:
        return
    mover = sector.mover
    if mover is not None and repeats:
        _reverse(mover, mo.player is not None)
        return
    # Vanilla bug: a door that opens once starts even in a busy sector, beside the mover already there.
    start_sector_sound(sector, _opening_sound(style))
    _add_door(sector, style, UP)
    if not repeats:
        line.special = 0


def _reverse(mover: Thinker, may_close: bool) -> None:
    """Reverse a moving door.

    Vanilla bug: any mover is treated as a door, so this changes whichever of its fields lies at the offset
    of a door's `direction`.
    """
    match mover.kind:
        case ThinkerKind.DOOR:
            mover.direction = _reversed(mover.direction, may_close)
        case ThinkerKind.LIFT:
            mover.wait = _reversed(mover.wait, may_close)
        case ThinkerKind.CEILING:
            mover.speed = _reversed(mover.speed, may_close)
        case ThinkerKind.FLOOR:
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
    _add_door(sector, Door.OPEN_AFTER_5_MINUTES, _INITIAL_WAIT).count = 5 * 60 * TICRATE


def door_think(door: Thinker) -> None:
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
        start_sector_sound(door.sector, _closing_sound(style))
        return
    if style is Door.OPEN_AFTER_5_MINUTES:
        door.style = Door.NORMAL
    door.direction = UP
    start_sector_sound(door.sector, sfx.DOROPN)


def _close(door: Thinker, style: Door) -> None:
    sector = door.sector
    outcome = planes.move_ceiling(sector, DOWN, door.speed, sector.floor_height)
    if outcome is planes.MoveResult.CRUSHED and style is not Door.CLOSE and style is not Door.BLAZE_CLOSE:
        door.direction = UP
        start_sector_sound(sector, sfx.DOROPN)  # Vanilla bug: a blazing door makes the slow door's sound.
    elif outcome is planes.MoveResult.PAST_DEST:
        match style:
            case Door.BLAZE_NORMAL | Door.BLAZE_CLOSE:
                remove_mover(door)
                start_sector_sound(sector, sfx.BDCLS)  # Vanilla bug: the closing sound plays twice.
            case Door.NORMAL | Door.CLOSE:
                remove_mover(door)
            case Door.CLOSE_FOR_30_SECONDS:
                door.direction = WAITING
                door.count = 30 * TICRATE


def _open(door: Thinker, style: Door) -> None:
    if planes.move_ceiling(door.sector, UP, door.speed, door.high) is not planes.MoveResult.PAST_DEST:
        return
    match style:
        case Door.NORMAL | Door.BLAZE_NORMAL:
            door.direction = WAITING
            door.count = _DOOR_WAIT
        case Door.OPEN | Door.BLAZE_OPEN | Door.CLOSE_FOR_30_SECONDS:
            remove_mover(door)
