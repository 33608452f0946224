"""A generated map with a crowd of monsters, which the demos don't have."""

from __future__ import annotations

import random
import struct
from collections.abc import Sequence
from typing import NamedTuple

from ..files.wad import pack_wad, pack_words

SIZE = 8192
STRIPS = 16
BLOCK = 128
_PLAYER, _GIBS = 1, 24
_MONSTERS = (3001, 3004, 3002, 9)  # Imps, zombies, demons and sergeants, so that they fight each other too.
_SPACING = 96
_ALL_SKILLS = 7

Thing = tuple[int, int, int]


class Crowd(NamedTuple):
    monsters: int
    decorations: int = 0

    def __str__(self) -> str:
        if self.decorations:
            return f"{self.monsters} monsters, {self.decorations:,} decorations"
        return f"{self.monsters} monsters"


def _things(crowd: Crowd) -> list[Thing]:
    """The monsters stand round the player. Decorations lie all over, and block nothing."""
    rng, middle = random.Random(0), SIZE // 2 + _SPACING // 2
    ring = [(x, y) for x in range(-12, 13) for y in range(-12, 13) if max(abs(x), abs(y)) > 3]
    rng.shuffle(ring)
    monsters = [
        (middle + x * _SPACING, middle + y * _SPACING, _MONSTERS[n % len(_MONSTERS)])
        for n, (x, y) in enumerate(ring[: crowd.monsters])
    ]
    decorations = [(rng.randrange(SIZE), rng.randrange(SIZE), _GIBS) for _ in range(crowd.decorations)]
    return [(middle, middle, _PLAYER), *monsters, *decorations]


def arena_wad(crowd: Crowd) -> bytes:
    """A PWAD whose MAP01 is one square hall, cut into strips that run north."""
    width = SIZE // STRIPS
    corners = [(n * width, y) for n in range(STRIPS + 1) for y in (0, SIZE)]
    # Line n is the west edge of strip n. Side n faces into strip n, and side STRIPS + n is its wall.
    lines = [(0, 1, STRIPS, -1), *((2 * n, 2 * n + 1, n, n - 1) for n in range(1, STRIPS))]
    lines.append((2 * STRIPS + 1, 2 * STRIPS, 2 * STRIPS - 1, -1))
    segs = []
    for n in range(STRIPS):
        south_west, north_west, south_east, north_east = range(2 * n, 2 * n + 4)
        segs += [
            (south_west, north_west, 0x4000, n, 0, 0),
            (north_west, north_east, 0, len(lines), 0, 0),
            (north_east, south_east, 0xC000, n + 1, n + 1 < STRIPS, 0),
            (south_east, south_west, 0x8000, len(lines) + 1, 0, 0),
        ]
        lines += [(north_west, north_east, STRIPS + n, -1), (south_east, south_west, STRIPS + n, -1)]
    nodes: list[Sequence[int]] = []

    def tree(first: int, stop: int) -> int:
        if stop - first == 1:
            return 0x8000 + first
        middle = (first + stop) // 2
        children = tree(middle, stop), tree(first, middle)
        west, split, east = first * width, middle * width, stop * width
        nodes.append((split, 0, 0, SIZE, SIZE, 0, split, east, SIZE, 0, west, split, *children))
        return len(nodes) - 1

    tree(0, STRIPS)
    records: dict[str, Sequence[Sequence[int]]] = {
        "THINGS": [(x, y, 0, kind, _ALL_SKILLS) for x, y, kind in _things(crowd)],
        "LINEDEFS": [(a, b, 1 if back < 0 else 4, 0, 0, front, back) for a, b, front, back in lines],
        "VERTEXES": corners,
        "SEGS": segs,
        "SSECTORS": [(4, 4 * n) for n in range(STRIPS)],
        "NODES": nodes,
        "BLOCKMAP": [_blockmap([(corners[a], corners[b]) for a, b, _, _ in lines])],
    }
    lumps = {name: b"".join(pack_words(*each) for each in rows) for name, rows in records.items()}
    lumps["SIDEDEFS"] = b"".join(
        struct.pack("<4x8s8s8sH", b"-", b"-", wall, n) for wall in (b"-", b"STARTAN2") for n in range(STRIPS)
    )
    lumps["SECTORS"] = struct.pack("<hh8s8shhh", 0, 192, b"FLOOR4_8", b"CEIL3_5", 192, 0, 0) * STRIPS
    lumps["REJECT"] = bytes(STRIPS * STRIPS // 8)
    order = "THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP"
    return pack_wad(b"PWAD", {"MAP01": b""} | {name: lumps[name] for name in order.split()})


def _blockmap(lines: list[tuple[tuple[int, int], tuple[int, int]]]) -> list[int]:
    starts = range(-BLOCK // 2, SIZE, BLOCK)
    offsets: list[int] = []
    lists: list[int] = []
    for y in starts:
        for x in starts:
            offsets.append(4 + len(starts) ** 2 + len(lists))
            near = [
                number
                for number, ends in enumerate(lines)
                if all(
                    min(a, b) < corner + BLOCK and max(a, b) >= corner
                    for corner, a, b in zip((x, y), *ends, strict=True)
                )
            ]
            lists += [0, *near, -1]
    return [starts[0], starts[0], len(starts), len(starts), *offsets, *lists]
