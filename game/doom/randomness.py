"""DOOM's random numbers: a table of 256, read in turn. Demos depend on the order of every call."""

from doomc.dsl import u8

from .data import numbers
from .schema import game

RNDTABLE = numbers("rndtable")


def random() -> u8:
    """P_Random."""
    game.random_index = (game.random_index + 1) & 255
    return RNDTABLE[game.random_index]


def sub_random() -> int:
    """P_SubRandom: from -255 to 255, most often near 0."""
    first = random()
    return first - random()


def roll(sides: int) -> int:
    """Roll a die: from 1 to `sides`."""
    return random() % sides + 1
