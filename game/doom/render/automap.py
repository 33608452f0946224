"""The lines seen so far. They depend on which frames were drawn, so play never reads them.

A save holds them as one list, from which loading derives the ledgers.
"""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from doomc.dsl import MaxLen, Row, derived, i32, routine, state, table

from ..schema import game, level

MAX_LINES = 1 << 15  # A seg names its line in a signed 16-bit number.
LEDGERS = 4
_STRETCH = 16  # The ledgers mostly agree, and are compared so many bytes at a time.

LineBits = Annotated[bytearray, MaxLen(MAX_LINES // 8)]


@derived
@table
class SightLedger(Row):
    """The lines seen in tics that leave this remainder, one bit each.

    With a row of its own to write, each of LEDGERS tics in a row can be drawn at the same time.
    """

    id: i32
    level_load: i32
    seen: LineBits


@state(scratch=True)
class Sightings:
    seen: LineBits = bytearray()
    grown: bool = False


sightings = Sightings()


class SeenLine(NamedTuple):
    line: i32


def open_ledger() -> None:
    ledger = SightLedger.find(game.tic % LEDGERS)
    if ledger is not None and ledger.level_load == level.loads:
        sightings.seen = ledger.seen.copy()


def see_line(line: i32) -> None:
    """Record a line, as ML_MAPPED does."""
    at = line >> 3
    if at >= len(sightings.seen):
        sightings.seen.extend(bytearray(b"\0" * (at + 1 - len(sightings.seen))))
    bits = sightings.seen[at]
    bit = 1 << (line & 7)
    if not bits & bit:
        sightings.seen[at] = bits | bit
        sightings.grown = True


def close_ledger() -> None:
    if sightings.grown:
        ledger = SightLedger.find(game.tic % LEDGERS)
        if ledger is None:
            SightLedger(id=game.tic % LEDGERS, level_load=level.loads, seen=sightings.seen.copy())
        else:
            ledger.level_load = level.loads
            ledger.seen = sightings.seen.copy()


def all_seen() -> LineBits:
    """The ledgers together. The bits stop soon after the last that is set."""
    seen: LineBits = bytearray()
    for ledger in SightLedger.where(level_load=level.loads):
        own: LineBits = ledger.seen.copy()
        shared = min(len(seen), len(own))
        seen.extend(own[shared:])
        for start in range(0, shared, _STRETCH):
            stop = min(start + _STRETCH, shared)
            if bytes(own[start:stop]) != bytes(seen[start:stop]):
                for at in range(start, stop):
                    seen[at] |= own[at]
    return seen.copy()


@routine
def seen_lines() -> Iterator[SeenLine]:
    """The lines that a frame has shown on this level."""
    seen: LineBits = all_seen()
    for at, bits in enumerate(seen):
        for bit in range(8):
            if bits >> bit & 1:
                yield SeenLine(at * 8 + bit)
