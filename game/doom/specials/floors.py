"""Moving floors, stairs and donuts."""

from doomc.dsl import FRACUNIT, Fixed

from ..maths import MAXINT
from ..names import ml, sfx
from ..schema import DOWN, UP, Crush, Flat, Sector, SectorLine, Side, Texture, Thinker, ThinkerKind
from ..sound import start_sector_sound
from . import planes
from .line_types import Floor
from .neighbours import highest_floor, lowest_ceiling, lowest_floor, next_highest_floor
from .thinkers import add_mover, remove_mover

_FLOOR_SPEED = FRACUNIT
_LOWERING = frozenset(
    {Floor.LOWER_TO_HIGHEST, Floor.LOWER_TO_LOWEST, Floor.LOWER_AND_CHANGE, Floor.LOWER_TURBO}
)

# What vanilla reads in DOS, through a null pointer, as a sector's floor height and flat.
_NULL_FLOOR_HEIGHT = 0
_NULL_FLOOR_PIC = 0x16


def _add_floor(sector: Sector, style: Floor, direction: int, speed: Fixed, destination: int) -> Thinker:
    floor = add_mover(ThinkerKind.FLOOR, sector, style, direction, speed)
    floor.high = Fixed(destination)
    return floor


def do_floor(tag: int, style: Floor, model: Sector) -> bool:
    """EV_DoFloor. RAISE_24_AND_CHANGE copies the flat and special of `model`, the line's front sector."""
    started = False
    speed = 4 * _FLOOR_SPEED if style is Floor.LOWER_TURBO or style is Floor.RAISE_TURBO else _FLOOR_SPEED
    for sector in Sector.where(tag=tag):
        if sector.mover is not None:
            continue
        started = True
        floor = _add_floor(
            sector, style, DOWN if style in _LOWERING else UP, speed, _destination_height(sector, style)
        )
        if style is Floor.RAISE_AND_CRUSH:
            floor.crush = Crush.YES
        elif style is Floor.RAISE_24_AND_CHANGE:
            sector.floor_pic = model.floor_pic
            sector.special = model.special
        elif style is Floor.LOWER_AND_CHANGE:
            _copy_model_neighbour(floor)
    return started


def _destination_height(sector: Sector, style: Floor) -> int:
    match style:
        case Floor.LOWER_TO_HIGHEST:
            return highest_floor(sector)
        case Floor.LOWER_TO_LOWEST | Floor.LOWER_AND_CHANGE:
            return lowest_floor(sector)
        case Floor.LOWER_TURBO:
            highest = highest_floor(sector)
            return highest if highest == sector.floor_height else highest + 8 * FRACUNIT
        case Floor.RAISE_TO_CEILING:
            return min(lowest_ceiling(sector), sector.ceiling_height)
        case Floor.RAISE_AND_CRUSH:
            return min(lowest_ceiling(sector), sector.ceiling_height) - 8 * FRACUNIT
        case Floor.RAISE_TO_NEXT | Floor.RAISE_TURBO:
            return next_highest_floor(sector)
        case Floor.RAISE_BY_TEXTURE:
            return sector.floor_height + _shortest_lower_texture(sector)
        case Floor.RAISE_512:
            return sector.floor_height + 512 * FRACUNIT
        case _:
            return sector.floor_height + 24 * FRACUNIT


def _lower_texture_height(side: Side | None) -> Fixed:
    """Vanilla bug: a side with no lower texture counts with the height of texture 0."""
    return MAXINT if side is None else Texture.get(side.bottom_texture).height


def _shortest_lower_texture(sector: Sector) -> Fixed:
    shortest = MAXINT
    for entry in SectorLine.where(sector=sector):
        line = entry.line
        if line.flags & ml.TWOSIDED:
            shortest = min(
                shortest, _lower_texture_height(line.front_side), _lower_texture_height(line.back_side)
            )
    return shortest


def _copy_model_neighbour(floor: Thinker) -> None:
    """On arrival, take the flat and special of the first neighbour at the destination height.

    Vanilla bug: the loop's bound is the line count of the last neighbour examined, not of this sector.
    """
    floor.new_pic = floor.sector.floor_pic
    limit = MAXINT
    for looked_at, entry in enumerate(SectorLine.where(sector=floor.sector)):
        if looked_at >= limit:
            return
        other = entry.neighbour
        if other is not None:
            if other.floor_height == floor.high:
                floor.new_pic = other.floor_pic
                floor.new_special = other.special
                return
            limit = len(SectorLine.where(sector=other))


def build_stairs(tag: int, style: Floor) -> bool:
    """EV_BuildStairs. Vanilla bug: the search for tagged sectors resumes from the top step's number."""
    started = False
    last = -1
    while True:
        first = next((sector for sector in Sector.where(tag=tag) if sector.id > last), None)
        if first is None:
            return started
        last = first.id
        if first.mover is None:
            started = True
            last = _build_flight(first, style).id


def _build_flight(step: Sector, style: Floor) -> Sector:
    """Raise a step, then each next step behind one of its lines. Returns the top step."""
    speed, rise = (
        (_FLOOR_SPEED // 4, 8 * FRACUNIT) if style is Floor.STAIRS else (4 * _FLOOR_SPEED, 16 * FRACUNIT)
    )
    height = step.floor_height + rise
    while True:
        _add_floor(step, style, UP, speed, height).crush = Crush.UNSET
        for entry in SectorLine.where(sector=step):
            above = entry.neighbour
            if above is None or entry.line.front is not step or above.floor_pic != step.floor_pic:
                continue
            height += rise  # Vanilla bug: this grows even if the step is busy and is skipped.
            if above.mover is None:
                step = above
                break
        else:
            return step


def do_donut(tag: int) -> bool:
    """EV_DoDonut: lower a pillar, and raise the pool around it, to the level of what surrounds both."""
    started = False
    for pillar in Sector.where(tag=tag):
        if pillar.mover is not None:
            continue
        started = True
        edge = next((entry for entry in SectorLine.where(sector=pillar)), None)
        pool = None if edge is None else edge.neighbour
        if pool is None:
            break
        for entry in SectorLine.where(sector=pool):
            if entry.line.back is not pillar:
                _start_donut(pillar, pool, entry.line.back)
                break
    return started


def _start_donut(pillar: Sector, pool: Sector, outer: Sector | None) -> None:
    if outer is not None:
        height, pic = outer.floor_height, outer.floor_pic
    else:
        # Vanilla bug: a one-sided line of the pool leads to a null sector.
        height, pic = _NULL_FLOOR_HEIGHT, 0 if Flat.find(_NULL_FLOOR_PIC) is None else _NULL_FLOOR_PIC
    _add_floor(pool, Floor.DONUT, UP, _FLOOR_SPEED // 2, height).new_pic = pic
    _add_floor(pillar, Floor.DONUT, DOWN, _FLOOR_SPEED // 2, height)


def floor_think(floor: Thinker) -> None:
    """T_MoveFloor."""
    sector = floor.sector
    outcome = planes.move_floor(sector, floor.direction, floor.speed, floor.high, floor.crush)
    planes.play_move_sound(sector)
    if outcome is planes.MoveResult.PAST_DEST:
        pic = floor.new_pic
        if pic is not None:
            sector.floor_pic = pic
            sector.special = floor.new_special
        remove_mover(floor)
        start_sector_sound(sector, sfx.PSTOP)
