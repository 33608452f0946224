"""Moving ceilings and crushers."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..schema import DOWN, UP, Crush, Sector, Thinker, ThinkerKind
from ..sound import start_sector_sound
from . import planes
from .line_types import Ceiling
from .neighbours import highest_ceiling
from .thinkers import activate_in_stasis, add_mover, put_in_stasis, remove_mover

_CEIL_SPEED = FRACUNIT
_CRUSHERS = frozenset({Ceiling.CRUSHER, Ceiling.FAST_CRUSHER, Ceiling.SILENT_CRUSHER})
_MAX_CEILINGS = 30


def do_ceiling(tag: int, style: Ceiling) -> bool:
    """EV_DoCeiling."""
    if style in _CRUSHERS:
        activate_in_stasis(ThinkerKind.CEILING, tag)
    started = False
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            started = True
            _start_ceiling(sector, style)
    return started


def _start_ceiling(sector: Sector, style: Ceiling) -> None:
    listed = sum(1 for each in Thinker.all() if each.kind is ThinkerKind.CEILING and each.stoppable)
    ceiling = add_mover(
        ThinkerKind.CEILING,
        sector,
        style,
        DOWN,
        2 * _CEIL_SPEED if style is Ceiling.FAST_CRUSHER else _CEIL_SPEED,
    )
    # Vanilla bug: if activeceilings is full, the new ceiling can't be stopped, and never finishes.
    ceiling.stoppable = listed < _MAX_CEILINGS
    ceiling.low = Fixed(sector.floor_height + (0 if style is Ceiling.LOWER_TO_FLOOR else 8 * FRACUNIT))
    ceiling.high = sector.ceiling_height
    if style in _CRUSHERS:
        ceiling.crush = Crush.YES
    elif style is Ceiling.RAISE_TO_HIGHEST:
        ceiling.high = highest_ceiling(sector)
        ceiling.direction = UP


def ceiling_crush_stop(tag: int) -> None:
    """EV_CeilingCrushStop."""
    put_in_stasis(ThinkerKind.CEILING, tag)


def ceiling_think(ceiling: Thinker) -> None:
    """T_MoveCeiling."""
    sector, style = ceiling.sector, Ceiling(ceiling.style)
    descending = ceiling.direction == DOWN
    if descending:
        outcome = planes.move_ceiling(sector, DOWN, ceiling.speed, ceiling.low, ceiling.crush)
    else:
        outcome = planes.move_ceiling(sector, UP, ceiling.speed, ceiling.high)
    if style is not Ceiling.SILENT_CRUSHER:
        planes.play_move_sound(sector)

    if outcome is planes.MoveResult.CRUSHED:
        if style is not Ceiling.FAST_CRUSHER and style is not Ceiling.LOWER_TO_FLOOR:
            ceiling.speed = _CEIL_SPEED // 8
    elif outcome is planes.MoveResult.PAST_DEST:
        if style in _CRUSHERS:
            ceiling.direction = UP if descending else DOWN
            if descending and style is not Ceiling.FAST_CRUSHER:
                ceiling.speed = _CEIL_SPEED
            if style is Ceiling.SILENT_CRUSHER:
                start_sector_sound(sector, sfx.PSTOP)
        elif ceiling.stoppable:
            remove_mover(ceiling)
