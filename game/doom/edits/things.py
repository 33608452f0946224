"""The routines that spawn, damage and teleport. They are functions, so a SELECT can call one for each row."""

from doomc.dsl import Angle, Fixed, i32, routine

from ..schema import NO_BLOCK
from ..world.blockmap import block_for
from ..world.lifecycle import ON_FLOOR
from .queue import queue, require_level
from .validation import MAX_LENGTH, Word, require_range, require_thing, type_number

SAME_ANGLE = -1
_MAX_DAMAGE = 1_000_000


def _require_on_map(x: Fixed, y: Fixed) -> None:
    if block_for(x, y, 0) == NO_BLOCK:
        raise ValueError(f"({x}, {y}) is off the map: positions are 16.16, 65536 to a map unit")


@routine
def spawn(type: Word, x: Fixed, y: Fixed, angle: int = 0, z: Fixed | None = None) -> i32:
    """Have the next tic make a thing, by default where its type belongs: on the floor or the ceiling."""
    require_level()
    kind = type_number(type)
    _require_on_map(x, y)
    height = ON_FLOOR if z is None else require_range("z", z, -MAX_LENGTH, MAX_LENGTH)
    return queue("spawn", kind, x, y, Angle(angle), height)


@routine
def damage(mo: i32, amount: i32, source: i32 = 0) -> i32:
    """Have the next tic hurt a thing. A source pushes it, gets the credit, and becomes its target."""
    require_level()
    require_thing(mo)
    if source:
        require_thing(source)
    return queue("damage", mo, require_range("amount", amount, 0, _MAX_DAMAGE), source)


@routine
def teleport(mo: i32, x: Fixed, y: Fixed, angle: int | None = None) -> i32:
    """Have the next tic move a thing as a teleporter would."""
    require_level()
    require_thing(mo)
    _require_on_map(x, y)
    return queue("teleport", mo, x, y, SAME_ANGLE if angle is None else Angle(angle))
