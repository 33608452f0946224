"""Moving ceilings and crushers."""

from doomc.dsl import FRACUNIT, Fixed

from ..names import sfx
from ..schema import DOWN, UP, Crush, Machine, Sector, Thinker
from ..sound import play_in
from . import planes
from .catalogue import Ceiling
from .machines import add_mover, finish, resume, suspend
from .neighbours import highest_ceiling

_SPEED = FRACUNIT
_CRUSHERS = frozenset({Ceiling.CRUSHER, Ceiling.FAST_CRUSHER, Ceiling.SILENT_CRUSHER})
_VANILLA_CEILINGS = 30


def start_ceilings(tag: int, style: Ceiling) -> bool:
    """EV_DoCeiling."""
    if style in _CRUSHERS:
        resume(Machine.CEILING, tag)
    started = False
    for sector in Sector.where(tag=tag):
        if sector.mover is None:
            started = True
            _start_ceiling(sector, style)
    return started


def _start_ceiling(sector: Sector, style: Ceiling) -> None:
    listed = sum(1 for each in Thinker.all() if each.machine is Machine.CEILING and each.stoppable)
    ceiling = add_mover(
        Machine.CEILING, sector, style, DOWN, 2 * _SPEED if style is Ceiling.FAST_CRUSHER else _SPEED
    )
    # Vanilla bug: one that finds the list of ceilings full can neither be stopped nor finish.
    ceiling.stoppable = listed < _VANILLA_CEILINGS
    ceiling.low = Fixed(sector.floor_height + (0 if style is Ceiling.LOWER_TO_FLOOR else 8 * FRACUNIT))
    ceiling.high = sector.ceiling_height
    if style in _CRUSHERS:
        ceiling.crush = Crush.YES
    elif style is Ceiling.RAISE_TO_HIGHEST:
        ceiling.high = highest_ceiling(sector)
        ceiling.direction = UP


def stop_ceilings(tag: int) -> None:
    """EV_CeilingCrushStop."""
    suspend(Machine.CEILING, tag)


def run_ceiling(ceiling: Thinker) -> None:
    """T_MoveCeiling."""
    sector, style = ceiling.sector, Ceiling(ceiling.style)
    descending = ceiling.direction == DOWN
    if descending:
        outcome = planes.move_ceiling(sector, DOWN, ceiling.speed, ceiling.low, ceiling.crush)
    else:
        outcome = planes.move_ceiling(sector, UP, ceiling.speed, ceiling.high)
    if style is not Ceiling.SILENT_CRUSHER:
        planes.rumble(sector)

    if outcome is planes.Outcome.BLOCKED:
        if style is not Ceiling.FAST_CRUSHER and style is not Ceiling.LOWER_TO_FLOOR:
            ceiling.speed = _SPEED // 8
    elif outcome is planes.Outcome.ARRIVED:
        if style in _CRUSHERS:
            ceiling.direction = UP if descending else DOWN
            if descending and style is not Ceiling.FAST_CRUSHER:
                ceiling.speed = _SPEED
            if style is Ceiling.SILENT_CRUSHER:
                play_in(sector, sfx.PSTOP)
        elif ceiling.stoppable:
            finish(ceiling)
