"""The lines seen so far. They depend on which frames were drawn, so play never reads them."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from doomc.dsl import MaxLen, i32, routine, state

from ..schema import level

MAX_LINES = 1 << 15  # A seg names its line in a signed 16-bit number.


@state
class Automap:
    level_load: i32 = 0
    seen: Annotated[bytearray, MaxLen(MAX_LINES // 8)] = bytearray()  # One bit a line.


automap = Automap()


class SeenLine(NamedTuple):
    line: i32


def forget_earlier_levels() -> None:
    if automap.level_load != level.loads:
        automap.level_load = level.loads
        automap.seen = bytearray()


def see_line(line: i32) -> None:
    """Record a line, as ML_MAPPED does."""
    at = line >> 3
    if at >= len(automap.seen):
        automap.seen.extend(bytearray(b"\0" * (at + 1 - len(automap.seen))))
    bits = automap.seen[at]
    bit = 1 << (line & 7)
    if not bits & bit:
        automap.seen[at] = bits | bit


@routine
def seen_lines() -> Iterator[SeenLine]:
    """The lines that a frame has shown on this level."""
    if automap.level_load != level.loads:
        return
    for at, bits in enumerate(automap.seen):
        for bit in range(8):
            if bits >> bit & 1:
                yield SeenLine(at * 8 + bit)
