"""What moves and lights sectors."""

from __future__ import annotations

from enum import Enum, auto

from doomc.dsl import Fixed, Row, i8, i16, i32, table

from . import geometry

# Values of `due` that are not tics.
NEVER = -1
EVERY_TIC = -2
REMOVED = -3
IDLING = -4  # This and all below it: see world/clock.py.

UP = 1
WAITING = 0
DOWN = -1


class Machine(Enum):
    DOOR = auto()
    LIFT = auto()
    FLOOR = auto()
    CEILING = auto()
    FIRE = auto()
    FLASH = auto()
    STROBE = auto()
    GLOW = auto()


class Crush(Enum):
    NO = 0
    YES = 1
    UNSET = 10  # Vanilla bug: stairs never set the field. They hurt what is in the way, yet stop for it.


@table(indexes=["due"])
class Thinker(Row):
    """A mover or a light. It takes its turn after the thing whose serial is `after`."""

    id: i32
    machine: Machine
    sector: geometry.Sector
    after: i32
    due: i32
    style: i8 = 0  # A member of the machine's own enum.
    direction: i8 = WAITING
    speed: Fixed = 0
    low: i32 = 0  # The ends of its travel: heights, or light levels.
    high: i32 = 0
    wait: i32 = 0
    count: i32 = 0
    crush: Crush = Crush.NO
    tag: i16 = 0
    stoppable: bool = False
    # What a floor leaves behind when it arrives.
    new_pic: i32 | None = None
    new_special: i16 = 0
