"""The one small map on which worlds are set, as a real IWAD in memory.

Nine rooms in three rows. The east rooms are long, for ranged attacks, and the west corners are cut
by a diagonal of each slope. Every room is convex, so it is one sector and one subsector.
"""

import math
import struct
from collections.abc import Sequence
from itertools import pairwise

from ..files import Changes, Edition, GameFiles, WadStack, parse_wad
from ..files.wad import pack_wad, pack_words

Point = tuple[int, int]
Edge = tuple[Point, Point]
Room = tuple[Point, ...]
"""Clockwise, so that the room is in front of each edge."""

XS = (-192, -64, 64, 1088)
YS = (-192, -64, 64, 192)
CEILING = 128
BLOCK = 128
SUBSECTOR_BIT = 0x8000
NONE = 0xFFFF
BLOCKING, TWO_SIDED, BLOCKS_SOUND = 1, 4, 64
TEXTURES = ("AASHITTY", "WALL", "SW1BRCOM", "SW2BRCOM", "SKY1", "SKY2", "SKY3", "SKY4")
FLATS = ("FLOOR", "OTHER", "F_SKY1")
TAGS = (1, 2, 666, 667)
DEATHMATCH_START = 11
PLAYER_STARTS = ((0, 0), (128, 0), (0, 128), (0, -128))


def _rooms() -> list[Room]:
    rooms: list[Room] = []
    for west, east in pairwise(XS):
        for south, north in pairwise(YS):
            a, b, c, d = (west, south), (west, north), (east, north), (east, south)
            if (west, south) == (XS[0], YS[0]):
                rooms += [(a, b, c), (c, d, a)]
            elif (west, north) == (XS[0], YS[-1]):
                rooms += [(b, c, d), (d, a, b)]
            else:
                rooms.append((a, b, c, d))
    return rooms


ROOMS = _rooms()
OWNERS = {edge: number for number, room in enumerate(ROOMS) for edge in pairwise((*room, room[0]))}
LINES = [(a, b) for a, b in OWNERS if (b, a) not in OWNERS or OWNERS[a, b] < OWNERS[b, a]]
INNER_LINES = [number for number, (a, b) in enumerate(LINES) if (b, a) in OWNERS]

# Lines with no segs, stacked on one spot, to overflow vanilla's spechit array. The overflow overwrites the
# bounding box of the move, which shrinks to a point at (448, 448), so these lines pass there too.
STACKED_SPOT = (176, 168)
_SLANTED, _UPRIGHT = ((128, 128), (4096, 4096)), ((176, 128), (176, 512))
STACKED_LINES = [*[_SLANTED] * 14, _UPRIGHT]
STACKED_ORDER = [len(LINES) + number for number in (*range(13, 3, -1), 14, *range(3, -1, -1))]

VERTEXES = sorted({point for shape in (*ROOMS, *STACKED_LINES) for point in shape})


def game_files() -> GameFiles:
    """A DOOM II whose only map is this one."""
    offsets = [4 + 4 * len(TEXTURES) + 22 * number for number in range(len(TEXTURES))]
    definitions = [struct.pack("<8s4xhh6x", name.encode(), 64, CEILING) for name in TEXTURES]
    lumps = {
        "PNAMES": bytes(4),
        "TEXTURE1": struct.pack(f"<{len(offsets) + 1}i", len(offsets), *offsets) + b"".join(definitions),
        "MAP01": b"",
        **_map_lumps(),
        "F_START": b"",
        **dict.fromkeys(FLATS, bytes(64 * 64)),
        "F_END": b"",
    }
    wad = parse_wad(pack_wad(b"IWAD", lumps), "worlds")
    return GameFiles(Edition.DOOM2, WadStack([wad]), Changes())


def _map_lumps() -> dict[str, bytes]:
    rooms = range(len(ROOMS))
    nodes: list[bytes] = []
    _partition(rooms, nodes)
    firsts = [sum(map(len, ROOMS[:number])) for number in rooms]
    # The last room can't see the first.
    reject = 1 << (len(ROOMS) - 1) * len(ROOMS)
    records = {
        "THINGS": [pack_words(x, y, 90 * n, n + 1, 7) for n, (x, y) in enumerate(PLAYER_STARTS)]
        + [pack_words(x + 300, y, 180, DEATHMATCH_START, 7) for x, y in PLAYER_STARTS],
        "LINEDEFS": [_line(number) for number in range(len(LINES))]
        + [_stacked_line(edge) for edge in STACKED_LINES],
        # A room's lines share one side, which keeps worlds small.
        "SIDEDEFS": [
            struct.pack("<4x8s8s8sH", b"WALL", b"WALL" if n % 2 else b"SW1BRCOM", b"-", n) for n in rooms
        ],
        "VERTEXES": [pack_words(*point) for point in VERTEXES],
        "SEGS": [_seg(edge) for edge in OWNERS],
        "SSECTORS": [pack_words(len(room), first) for room, first in zip(ROOMS, firsts, strict=True)],
        "NODES": nodes,
        "SECTORS": [
            struct.pack("<hh8s8shhh", 0, CEILING, b"FLOOR", b"OTHER", 160, 0, _tag(n)) for n in rooms
        ],
        "REJECT": [reject.to_bytes((len(ROOMS) ** 2 + 7) // 8, "little")],
        "BLOCKMAP": [_blockmap()],
    }
    return {name: b"".join(parts) for name, parts in records.items()}


def _tag(number: int) -> int:
    return TAGS[number % len(TAGS)]


def _line(number: int) -> bytes:
    a, b = LINES[number]
    back = OWNERS.get((b, a), NONE)
    flags = BLOCKING if back == NONE else TWO_SIDED | (BLOCKS_SOUND if number % 3 == 0 else 0)
    return pack_words(VERTEXES.index(a), VERTEXES.index(b), flags, 0, _tag(number), OWNERS[a, b], back)


def _stacked_line(edge: Edge) -> bytes:
    side = len(ROOMS) - 1
    return pack_words(*map(VERTEXES.index, edge), TWO_SIDED, 0, 0, side, side)


def _seg(edge: Edge) -> bytes:
    a, b = edge
    angle = round(math.atan2(b[1] - a[1], b[0] - a[0]) / math.tau * 0x10000)
    line, side = (LINES.index(edge), 0) if edge in LINES else (LINES.index((b, a)), 1)
    return pack_words(VERTEXES.index(a), VERTEXES.index(b), angle, line, side, 0)


def _cross_product(edge: Edge, point: Point) -> int:
    """Positive for a point on the left of the edge, which is its back."""
    (x1, y1), (x2, y2) = edge
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def _box(rooms: Sequence[int]) -> tuple[int, ...]:
    xs, ys = zip(*(point for room in rooms for point in ROOMS[room]), strict=True)
    return max(ys), min(ys), min(xs), max(xs)


def _partition(rooms: Sequence[int], nodes: list[bytes]) -> int:
    """Split along a line that cuts no room. Returns the child number of the subtree."""
    if len(rooms) == 1:
        return rooms[0] | SUBSECTOR_BIT
    for edge in LINES:
        front = [room for room in rooms if all(_cross_product(edge, point) <= 0 for point in ROOMS[room])]
        back = [room for room in rooms if all(_cross_product(edge, point) >= 0 for point in ROOMS[room])]
        if front and back and len(front) + len(back) == len(rooms):
            children = _partition(front, nodes), _partition(back, nodes)
            (x1, y1), (x2, y2) = edge
            nodes.append(pack_words(x1, y1, x2 - x1, y2 - y1, *_box(front), *_box(back), *children))
            return len(nodes) - 1
    raise AssertionError("the map has no clean partition")


def _blockmap() -> bytes:
    left, bottom = XS[0] - 8, YS[0] - 8
    columns, rows = range(left, XS[-1] + 1, BLOCK), range(bottom, YS[-1] + 1, BLOCK)
    offsets: list[int] = []
    lists: list[int] = []
    for y in rows:
        for x in columns:
            offsets.append(4 + len(columns) * len(rows) + len(lists))
            near = [
                number
                for number, ((x1, y1), (x2, y2)) in enumerate(LINES)
                if min(x1, x2) < x + BLOCK
                and max(x1, x2) >= x
                and min(y1, y2) < y + BLOCK
                and max(y1, y2) >= y
            ]
            # Only in the last block that a thing on the spot touches, so that others are searched first.
            if all(0 < corner - spot < 20 for corner, spot in zip((x, y), STACKED_SPOT, strict=True)):
                near += [*STACKED_ORDER, STACKED_ORDER[-1]]  # One is met twice.
            lists += [0, *near, NONE]
    return pack_words(left, bottom, len(columns), len(rows), *offsets, *lists)
