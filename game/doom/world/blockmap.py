"""The grid of 128-unit blocks through which things and lines are found."""

from collections.abc import Iterator

from doomc.dsl import FRACBITS, FRACUNIT, Fixed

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


def _newest_before(block: int, before: int, x: Fixed, y: Fixed, reach: int, but: int) -> Mobj | None:
    newest: Mobj | None = None
    newest_link = 0
    for mo in Mobj.where(block=block):
        is_near = abs(mo.x - x) < mo.radius + reach and abs(mo.y - y) < mo.radius + reach
        if is_near and newest_link < mo.linked < before and mo.id != but:
            newest = mo
            newest_link = mo.linked
    return newest


def things_in_block(
    block: int, x: Fixed = 0, y: Fixed = 0, reach: int = ANY_DISTANCE, but: int = NOBODY
) -> Iterator[Mobj]:
    """P_BlockThingsIterator: newest first, the things whose edge is within reach of (x, y), but for one id.

    Like vanilla, it goes on from wherever the last thing now is. A monster that is hurt into taking
    a step becomes the head of a list, and the rest of that list is visited again.
    """
    before = level.last_link + 1
    while block != NO_BLOCK:
        mo = _newest_before(block, before, x, y, reach, but)
        if mo is None:
            return
        yield mo
        before = mo.linked
        if not mo.removed:
            block = mo.block


def things_around(
    x: Fixed, y: Fixed, margin: int, reach: int = ANY_DISTANCE, but: int = NOBODY
) -> Iterator[Mobj]:
    """The same for the blocks within `margin` of (x, y), column by column."""
    bottom, top = block_row(y - margin), block_row(y + margin)
    for column in range(block_column(x - margin), block_column(x + margin) + 1):
        for row in range(bottom, top + 1):
            for mo in things_in_block(block_at(column, row), x, y, reach, but):  # noqa: UP028
                yield mo
