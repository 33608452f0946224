"""The grid of 128-unit blocks through which things and lines are found."""

from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import FRACBITS, FRACUNIT, Fixed, i32

from ..names import mf
from ..schema import NO_BLOCK, Mobj, Sector, level

BLOCK_SHIFT = FRACBITS + 7
MAXRADIUS = 32 * FRACUNIT
ANY_DISTANCE = 1 << 40
NOBODY = -1


def block_column(x: int) -> int:
    return Fixed(x - level.blocks_x) >> BLOCK_SHIFT


def block_row(y: int) -> int:
    return Fixed(y - level.blocks_y) >> BLOCK_SHIFT


def block_at(column: int, row: int) -> int:
    """The number of a block, or NO_BLOCK if it is off the grid."""
    if 0 <= column < level.blocks_wide and 0 <= row < level.blocks_high:
        return row * level.blocks_wide + column
    return NO_BLOCK


def block_for(x: Fixed, y: Fixed, flags: int) -> int:
    return NO_BLOCK if flags & mf.NOBLOCKMAP else block_at(block_column(x), block_row(y))


def place(mo: Mobj, x: Fixed, y: Fixed, sector: Sector) -> None:
    """P_UnsetThingPosition, P_SetThingPosition: move a thing, and make it the newest of its lists."""
    mo.x = x
    mo.y = y
    mo.sector = sector
    if mo.removed:
        return
    level.last_link += 1
    mo.linked = level.last_link
    block = block_for(x, y, mo.flags)
    if mo.block != block:
        mo.block = block
    if mo.shown_in is not sector and not mo.flags & mf.NOSECTOR:
        mo.shown_in = sector


class Sought(NamedTuple):
    """The things whose edge is within reach of (x, y), but for one id. With `flags`, those that have any."""

    x: Fixed = 0
    y: Fixed = 0
    reach: int = ANY_DISTANCE
    flags: i32 = 0
    but: int = NOBODY


EVERYTHING = Sought()


def _newest_before(block: int, before: int, sought: Sought) -> Mobj | None:
    x, y, reach, flags, but = sought
    newest = max(
        (
            mo.linked
            for mo in Mobj.where(block=block)
            if mo.id != but
            and (flags == 0 or mo.flags & flags != 0)
            and abs(mo.x - x) < mo.radius + reach
            and abs(mo.y - y) < mo.radius + reach
            and mo.linked < before
        ),
        default=0,
    )
    return next(mo for mo in Mobj.where(block=block) if mo.linked == newest) if newest else None


def things_in_block(block: int, sought: Sought = EVERYTHING) -> Iterator[Mobj]:
    """P_BlockThingsIterator: newest first.

    Like vanilla, it goes on from wherever the last thing now is. A monster that is hurt into taking
    a step becomes the head of a list, and the rest of that list is visited again.
    """
    before = level.last_link + 1
    while block != NO_BLOCK:
        mo = _newest_before(block, before, sought)
        if mo is None:
            return
        yield mo
        before = mo.linked
        if not mo.removed:
            block = mo.block


def things_around(sought: Sought, margin: int) -> Iterator[Mobj]:
    """The same for the blocks within `margin` of its centre, column by column."""
    bottom, top = block_row(sought.y - margin), block_row(sought.y + margin)
    for column in range(block_column(sought.x - margin), block_column(sought.x + margin) + 1):
        for row in range(bottom, top + 1):
            for mo in things_in_block(block_at(column, row), sought):  # noqa: UP028
                yield mo
