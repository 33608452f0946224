"""Whether a thing fits somewhere, and moving it there."""

from typing import Annotated

from doomc.dsl import FRACUNIT, Fixed, MaxLen, cold, i32, routine, state

from ..maths import MAXINT, MININT, point_on_line_side
from ..names import mf, ml, mt
from ..player.pickups import touch
from ..randomness import roll
from ..schema import NO_BLOCK, BlockLine, Line, Mobj, Sector, game, rules
from ..specials import triggers
from .blockmap import MAXRADIUS, Sought, block_at, block_column, block_row, place, things_around
from .bsp import sector_at
from .clock import schedule
from .damage import TELEFRAG, halt, hurt
from .lifecycle import set_state
from .opening import find_opening, opening

MAX_STEP = 24 * FRACUNIT
_ICON_OF_SIN = 30
_TANGIBLE = mf.SOLID | mf.SPECIAL | mf.SHOOTABLE

_MAX_SPECIALS = 64
_VANILLA_SPECHITS = 8
_DOS_LINES_ADDRESS = 0x01C09C98
_DOS_LINE_SIZE = 0x3E


@state(scratch=True)
class Probe:
    """The last position checked. Damage done by one check can start another, which replaces it."""

    thing: Mobj
    x: Fixed = 0
    y: Fixed = 0
    left: Fixed = 0
    right: Fixed = 0
    bottom: Fixed = 0
    top: Fixed = 0
    floor: Fixed = 0
    ceiling: Fixed = 0
    dropoff: Fixed = 0
    ceiling_line: Line | None = None
    fits_at_some_height: bool = False
    specials: Annotated[list[Line], MaxLen(_MAX_SPECIALS)] = []
    overrun: bool = False
    # These belong to a moving sector. They are here because overrunning `specials` changes them.
    crushing: bool = False
    obstructed: bool = False


probe = Probe()


def _begin(mo: Mobj, x: Fixed, y: Fixed) -> None:
    probe.thing = mo
    probe.x = x
    probe.y = y
    probe.left = Fixed(x - mo.radius)
    probe.right = Fixed(x + mo.radius)
    probe.bottom = Fixed(y - mo.radius)
    probe.top = Fixed(y + mo.radius)
    probe.floor = MININT
    probe.dropoff = MAXINT
    probe.ceiling = MAXINT
    probe.ceiling_line = None
    probe.specials.clear()
    probe.overrun = False


def finish_probe() -> Sector:
    """Take the sector at the probe's centre into account, and return it.

    Vanilla starts with this. Most checks that fail never need it, so it is left to those who read heights.
    """
    mo = probe.thing
    has_not_moved = probe.x == mo.x and probe.y == mo.y and mo.block != NO_BLOCK and not mo.flags & mf.MISSILE
    sector = mo.sector if has_not_moved else sector_at(probe.x, probe.y)
    probe.floor = max(probe.floor, sector.floor_height)
    probe.dropoff = min(probe.dropoff, sector.floor_height)
    if sector.ceiling_height <= probe.ceiling:
        probe.ceiling = sector.ceiling_height
        probe.ceiling_line = None
    return sector


@routine(name="P_CheckPosition")
def check_position(mo: Mobj, x: Fixed, y: Fixed) -> bool:
    """Whether no wall or thing is in the way at (x, y). What is there may be struck or picked up."""
    _begin(mo, x, y)
    if mo.flags & mf.NOCLIP:
        return True
    for other in things_around(Sought(x, y, mo.radius, _TANGIBLE, but=mo.id), mo.radius + MAXRADIUS):
        if _stops(other, mo):
            return False
    return _clears_lines(mo)


def _stops(other: Mobj, mo: Mobj) -> bool:
    """PIT_CheckThing, for a thing that overlaps. Only missiles pass over or under."""
    if mo.flags & mf.SKULLFLY:
        _ram(other, mo)
        return True
    if mo.flags & mf.MISSILE:
        return _stops_missile(other, mo)
    solid = other.flags & mf.SOLID != 0
    if other.flags & mf.SPECIAL and mo.flags & mf.PICKUP:
        touch(other, mo)
    return solid


@cold
def _ram(other: Mobj, skull: Mobj) -> None:
    hurt(other, skull, skull, i32(roll(8) * skull.info.damage))
    # Vanilla bug: if the victim took a step in answer, it is the one that stops and goes to sleep.
    probe.thing.flags &= ~mf.SKULLFLY
    halt(probe.thing)
    set_state(probe.thing, probe.thing.info.spawnstate)


def _species(kind: int) -> int:
    return mt.BRUISER if kind == mt.KNIGHT else kind


@cold
def _stops_missile(other: Mobj, missile: Mobj) -> bool:
    if missile.z > Fixed(other.z + other.height) or Fixed(missile.z + missile.height) < other.z:
        return False
    shooter = missile.target
    if shooter is not None and _species(shooter.type) == _species(other.type):
        if other is shooter:
            return False
        if other.type != mt.PLAYER and not rules.monsters_infight:
            return True
    if not other.flags & mf.SHOOTABLE:
        return other.flags & mf.SOLID != 0
    hurt(other, missile, shooter, i32(roll(8) * missile.info.damage))
    return True


def _clears_lines(mo: Mobj) -> bool:
    """PIT_CheckLine over the blocks touched. Meeting a line twice changes nothing, so lines need no marks."""
    barriers = 0
    if not mo.flags & mf.MISSILE:
        barriers = ml.BLOCKING if mo.player is not None else ml.BLOCKING | ml.BLOCKMONSTERS
    left, right = block_column(probe.left), block_column(probe.right)
    bottom, top = block_row(probe.bottom), block_row(probe.top)
    for column in range(left, right + 1):
        for row in range(bottom, top + 1):
            block = block_at(column, row)
            if block == NO_BLOCK:
                continue
            for entry in BlockLine.where(block=block):
                if probe.right <= entry.left or probe.left >= entry.right:
                    continue
                if probe.top <= entry.bottom or probe.bottom >= entry.top:
                    continue
                if not _straddles(entry.x, entry.y, entry.dx, entry.dy):
                    continue
                if probe.overrun and _met_before(entry, left, bottom, top, column, row):
                    continue
                line = entry.line
                if line.back is None or line.flags & barriers:
                    return False
                _pass_through(line)
    return True


def _straddles(x: Fixed, y: Fixed, dx: Fixed, dy: Fixed) -> bool:
    """P_BoxOnLineSide: whether the probe's box has corners on both sides of a line."""
    if dx == 0:
        return (probe.right < x) != (probe.left < x)
    if dy == 0:
        return (probe.top > y) != (probe.bottom > y)
    rising = (dx > 0) == (dy > 0)
    upper = point_on_line_side(probe.left if rising else probe.right, probe.top, x, y, dx, dy)
    return upper != point_on_line_side(probe.right if rising else probe.left, probe.bottom, x, y, dx, dy)


def _pass_through(line: Line) -> None:
    find_opening(line)
    if opening.top < probe.ceiling:
        probe.ceiling = opening.top
        probe.ceiling_line = line
    probe.floor = max(probe.floor, opening.bottom)
    probe.dropoff = min(probe.dropoff, opening.low_floor)
    if line.special:
        _note_special(line)


@cold
def _note_special(line: Line) -> None:
    if line not in probe.specials and len(probe.specials) < _MAX_SPECIALS:
        probe.specials.append(line)
        if len(probe.specials) > _VANILLA_SPECHITS:
            _overrun(line)


@cold
def _overrun(line: Line) -> None:
    """Vanilla bug: the addresses of special lines past the eighth overwrite the variables that follow."""
    address = _DOS_LINES_ADDRESS + line.id * _DOS_LINE_SIZE
    probe.overrun = True
    match len(probe.specials) - _VANILLA_SPECHITS:
        case 1:
            probe.top = address
        case 2:
            probe.bottom = address
        case 3:
            probe.left = address
        case 4:
            probe.right = address
        case 5:
            probe.crushing = True
        case 6:
            probe.obstructed = True


@cold
def _met_before(entry: BlockLine, left: int, bottom: int, top: int, column: int, row: int) -> bool:
    """Whether this check has seen the line already, and so with its box as it was before the overrun."""
    for earlier_column in range(left, column + 1):  # pragma: no branch
        for earlier_row in range(bottom, (row if earlier_column == column else top) + 1):
            for other in BlockLine.where(block=block_at(earlier_column, earlier_row)):
                if other.line is entry.line:
                    return other is not entry
    return False


@routine(name="P_TryMove")
def try_move(mo: Mobj, x: Fixed, y: Fixed) -> bool:
    """Move to (x, y) if the thing fits there and can take the step, setting off the lines it crosses."""
    probe.fits_at_some_height = False
    if not check_position(mo, x, y):
        return False
    sector = finish_probe()
    if not mo.flags & mf.NOCLIP:
        if Fixed(probe.ceiling - probe.floor) < mo.height:
            return False
        probe.fits_at_some_height = True
        if not mo.flags & mf.TELEPORT and (
            Fixed(probe.ceiling - mo.z) < mo.height or Fixed(probe.floor - mo.z) > MAX_STEP
        ):
            return False
        if not mo.flags & (mf.DROPOFF | mf.FLOAT) and Fixed(probe.floor - probe.dropoff) > MAX_STEP:
            return False

    old_x, old_y = mo.x, mo.y
    _arrive(mo, x, y, sector)
    if probe.specials and not mo.flags & (mf.TELEPORT | mf.NOCLIP):
        _cross_specials(mo, old_x, old_y)
    return True


@cold
def _cross_specials(mo: Mobj, old_x: Fixed, old_y: Fixed) -> None:
    while probe.specials:
        line = probe.specials.pop()
        from_back = point_on_line_side(old_x, old_y, line.x, line.y, line.dx, line.dy)
        if from_back != point_on_line_side(mo.x, mo.y, line.x, line.y, line.dx, line.dy):
            triggers.cross_line(line, from_back, mo)


def _arrive(mo: Mobj, x: Fixed, y: Fixed, sector: Sector) -> None:
    mo.floorz = probe.floor
    mo.ceilingz = probe.ceiling
    place(mo, x, y, sector)
    schedule(mo)


def teleport_move(mo: Mobj, x: Fixed, y: Fixed) -> bool:
    """P_TeleportMove: go to (x, y) whatever the walls, killing what is there if allowed to."""
    _begin(mo, x, y)
    for other in things_around(Sought(x, y, mo.radius, mf.SHOOTABLE, but=mo.id), mo.radius + MAXRADIUS):
        if mo.player is None and game.map != _ICON_OF_SIN:
            return False
        hurt(other, mo, mo, TELEFRAG)
    finish_probe()
    _arrive(mo, x, y, sector_at(x, y))
    return True
