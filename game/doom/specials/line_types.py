"""What each line special means."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from ..schema import Card


class Door(IntEnum):
    """Vanilla's vldoor_e."""

    NORMAL = auto()
    OPEN = auto()
    CLOSE = auto()
    CLOSE_FOR_30_SECONDS = auto()
    OPEN_AFTER_5_MINUTES = auto()
    BLAZE_NORMAL = auto()
    BLAZE_OPEN = auto()
    BLAZE_CLOSE = auto()


class Lift(IntEnum):
    """Vanilla's plattype_e."""

    NORMAL = auto()
    BLAZE = auto()
    PERPETUAL = auto()
    RAISE_24_AND_CHANGE = auto()
    RAISE_32_AND_CHANGE = auto()
    RAISE_TO_NEXT_AND_CHANGE = auto()


class Floor(IntEnum):
    """Vanilla's floor_e and stair_e."""

    LOWER_TO_HIGHEST = auto()
    LOWER_TO_LOWEST = auto()
    LOWER_AND_CHANGE = auto()
    LOWER_TURBO = auto()
    RAISE_TO_CEILING = auto()
    RAISE_AND_CRUSH = auto()
    RAISE_TO_NEXT = auto()
    RAISE_TURBO = auto()
    RAISE_BY_TEXTURE = auto()
    RAISE_24 = auto()
    RAISE_24_AND_CHANGE = auto()
    RAISE_512 = auto()
    STAIRS = auto()
    TURBO_STAIRS = auto()
    DONUT = auto()


class Ceiling(IntEnum):
    """Vanilla's ceiling_e."""

    LOWER_TO_FLOOR = auto()
    LOWER_TO_ABOVE_FLOOR = auto()
    RAISE_TO_HIGHEST = auto()
    CRUSHER = auto()
    FAST_CRUSHER = auto()
    SILENT_CRUSHER = auto()


class Effect(Enum):
    DOOR = auto()
    MANUAL_DOOR = auto()
    LIFT = auto()
    STOP_LIFT = auto()
    FLOOR = auto()
    STAIRS = auto()
    DONUT = auto()
    CEILING = auto()
    STOP_CEILING = auto()
    RAISE_CEILING_LOWER_FLOOR = auto()
    LIGHT = auto()
    DIM_LIGHT = auto()
    STROBE = auto()
    TELEPORT = auto()
    EXIT = auto()
    SECRET_EXIT = auto()


class Trigger(Enum):
    WALK = auto()
    USE = auto()
    SHOOT = auto()


class Special(NamedTuple):
    trigger: Trigger
    repeats: bool
    effect: Effect
    style: int  # A member of the effect's enum, or a light level.


BRIGHTEST_NEIGHBOUR = 0
SCROLLING = 48

# Each effect and style, with its W1, WR, S1 and SR line types (walk or switch, once or repeatable), or 0.
_GRID: tuple[tuple[Effect, int, int, int, int, int], ...] = (
    (Effect.DOOR, Door.NORMAL, 4, 90, 29, 63),
    (Effect.DOOR, Door.OPEN, 2, 86, 103, 61),
    (Effect.DOOR, Door.CLOSE, 3, 75, 50, 42),
    (Effect.DOOR, Door.CLOSE_FOR_30_SECONDS, 16, 76, 0, 0),
    (Effect.DOOR, Door.BLAZE_NORMAL, 108, 105, 111, 114),
    (Effect.DOOR, Door.BLAZE_OPEN, 109, 106, 112, 115),
    (Effect.DOOR, Door.BLAZE_OPEN, 0, 0, 133, 99),
    (Effect.DOOR, Door.BLAZE_OPEN, 0, 0, 135, 134),
    (Effect.DOOR, Door.BLAZE_OPEN, 0, 0, 137, 136),
    (Effect.DOOR, Door.BLAZE_CLOSE, 110, 107, 113, 116),
    (Effect.MANUAL_DOOR, Door.NORMAL, 0, 0, 0, 1),
    (Effect.MANUAL_DOOR, Door.NORMAL, 0, 0, 0, 26),
    (Effect.MANUAL_DOOR, Door.NORMAL, 0, 0, 0, 27),
    (Effect.MANUAL_DOOR, Door.NORMAL, 0, 0, 0, 28),
    (Effect.MANUAL_DOOR, Door.OPEN, 0, 0, 31, 0),
    (Effect.MANUAL_DOOR, Door.OPEN, 0, 0, 32, 0),
    (Effect.MANUAL_DOOR, Door.OPEN, 0, 0, 33, 0),
    (Effect.MANUAL_DOOR, Door.OPEN, 0, 0, 34, 0),
    (Effect.MANUAL_DOOR, Door.BLAZE_NORMAL, 0, 0, 0, 117),
    (Effect.MANUAL_DOOR, Door.BLAZE_OPEN, 0, 0, 118, 0),
    (Effect.LIFT, Lift.NORMAL, 10, 88, 21, 62),
    (Effect.LIFT, Lift.BLAZE, 121, 120, 122, 123),
    (Effect.LIFT, Lift.PERPETUAL, 53, 87, 0, 0),
    (Effect.LIFT, Lift.RAISE_24_AND_CHANGE, 0, 0, 15, 66),
    (Effect.LIFT, Lift.RAISE_32_AND_CHANGE, 0, 0, 14, 67),
    (Effect.LIFT, Lift.RAISE_TO_NEXT_AND_CHANGE, 22, 95, 20, 68),
    (Effect.STOP_LIFT, 0, 54, 89, 0, 0),
    (Effect.FLOOR, Floor.LOWER_TO_HIGHEST, 19, 83, 102, 45),
    (Effect.FLOOR, Floor.LOWER_TO_LOWEST, 38, 82, 23, 60),
    (Effect.FLOOR, Floor.LOWER_AND_CHANGE, 37, 84, 0, 0),
    (Effect.FLOOR, Floor.LOWER_TURBO, 36, 98, 71, 70),
    (Effect.FLOOR, Floor.RAISE_TO_CEILING, 5, 91, 101, 64),
    (Effect.FLOOR, Floor.RAISE_AND_CRUSH, 56, 94, 55, 65),
    (Effect.FLOOR, Floor.RAISE_TO_NEXT, 119, 128, 18, 69),
    (Effect.FLOOR, Floor.RAISE_TURBO, 130, 129, 131, 132),
    (Effect.FLOOR, Floor.RAISE_BY_TEXTURE, 30, 96, 0, 0),
    (Effect.FLOOR, Floor.RAISE_24, 58, 92, 0, 0),
    (Effect.FLOOR, Floor.RAISE_24_AND_CHANGE, 59, 93, 0, 0),
    (Effect.FLOOR, Floor.RAISE_512, 0, 0, 140, 0),
    (Effect.STAIRS, Floor.STAIRS, 8, 0, 7, 0),
    (Effect.STAIRS, Floor.TURBO_STAIRS, 100, 0, 127, 0),
    (Effect.DONUT, 0, 0, 0, 9, 0),
    (Effect.CEILING, Ceiling.LOWER_TO_FLOOR, 0, 0, 41, 43),
    (Effect.CEILING, Ceiling.LOWER_TO_ABOVE_FLOOR, 44, 72, 0, 0),
    (Effect.CEILING, Ceiling.CRUSHER, 25, 73, 49, 0),
    (Effect.CEILING, Ceiling.FAST_CRUSHER, 6, 77, 0, 0),
    (Effect.CEILING, Ceiling.SILENT_CRUSHER, 141, 0, 0, 0),
    (Effect.STOP_CEILING, 0, 57, 74, 0, 0),
    (Effect.RAISE_CEILING_LOWER_FLOOR, 0, 40, 0, 0, 0),
    (Effect.LIGHT, BRIGHTEST_NEIGHBOUR, 12, 80, 0, 0),
    (Effect.LIGHT, 35, 35, 79, 0, 139),
    (Effect.LIGHT, 255, 13, 81, 0, 138),
    (Effect.DIM_LIGHT, 0, 104, 0, 0, 0),
    (Effect.STROBE, 0, 17, 0, 0, 0),
    (Effect.TELEPORT, 0, 39, 97, 0, 0),
    (Effect.TELEPORT, 0, 125, 126, 0, 0),
    (Effect.EXIT, 0, 0, 52, 11, 0),
    (Effect.SECRET_EXIT, 0, 0, 124, 51, 0),
)
_COLUMNS = ((Trigger.WALK, False), (Trigger.WALK, True), (Trigger.USE, False), (Trigger.USE, True))

SPECIALS = {
    number: Special(trigger, repeats, effect, int(style))
    for effect, style, *numbers in _GRID
    for (trigger, repeats), number in zip(_COLUMNS, numbers, strict=True)
    if number
} | {
    24: Special(Trigger.SHOOT, False, Effect.FLOOR, Floor.RAISE_TO_CEILING.value),
    46: Special(Trigger.SHOOT, True, Effect.DOOR, Door.OPEN.value),
    47: Special(Trigger.SHOOT, False, Effect.LIFT, Lift.RAISE_TO_NEXT_AND_CHANGE.value),
}

MONSTERS_ONLY = frozenset({125, 126})
MONSTERS_TOO = frozenset({1, 4, 10, 32, 33, 34, 39, 46, 88, 97}) | MONSTERS_ONLY


class Lock(NamedTuple):
    keys: int
    message: str


_BLUE = Card.BLUE_CARD | Card.BLUE_SKULL
_YELLOW = Card.YELLOW_CARD | Card.YELLOW_SKULL
_RED = Card.RED_CARD | Card.RED_SKULL
LOCKS = {
    **dict.fromkeys((26, 32), Lock(_BLUE, "PD_BLUEK")),
    **dict.fromkeys((27, 34), Lock(_YELLOW, "PD_YELLOWK")),
    **dict.fromkeys((28, 33), Lock(_RED, "PD_REDK")),
    **dict.fromkeys((99, 133), Lock(_BLUE, "PD_BLUEO")),
    **dict.fromkeys((136, 137), Lock(_YELLOW, "PD_YELLOWO")),
    **dict.fromkeys((134, 135), Lock(_RED, "PD_REDO")),
}
