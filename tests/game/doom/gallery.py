"""A test map: one room, cut into strips that run north, each a sector of its own."""

import struct

from tests.runtime.doom.files.samples import wad, words

DEPTH = 512
HEIGHT = 128
PLAYER, BARREL, SPECTRE, HEALTH_BONUS = 1, 2035, 58, 2014


def gallery(floors, strip_width, things, grate_at=None):
    """`floors` names each strip's flat, and `things` are (x, y, degrees, type).

    Line n is the west edge of strip n; that of strip `grate_at` has a masked texture.
    """
    count = len(floors)
    vertexes = [(n * strip_width, y) for n in range(count + 1) for y in (0, DEPTH)]
    lines, sides, segs = [], [], []

    def side(sector, texture):
        sides.append(struct.pack("<4x8s8s8sH", b"-", b"-", texture, sector))
        return len(sides) - 1

    def wall(start, end, sector):
        lines.append(words(start, end, 1, 0, 0, side(sector, b"STARTAN2"), -1))
        return len(lines) - 1

    wall(0, 1, 0)
    for n in range(1, count):
        texture = b"MIDGRATE" if n == grate_at else b"-"
        lines.append(words(2 * n, 2 * n + 1, 4, 0, 0, side(n, texture), side(n - 1, texture)))
    wall(2 * count + 1, 2 * count, count - 1)
    for n in range(count):
        south_west, north_west, south_east, north_east = range(2 * n, 2 * n + 4)
        segs += [
            words(south_west, north_west, 0x4000, n, 0, 0),
            words(north_west, north_east, 0, wall(north_west, north_east, n), 0, 0),
            words(north_east, south_east, 0xC000, n + 1, n + 1 < count, 0),
            words(south_east, south_west, 0x8000, wall(south_east, south_west, n), 0, 0),
        ]

    nodes = []

    def tree(first, stop):
        if stop - first == 1:
            return 0x8000 + first
        middle = (first + stop) // 2
        children = tree(middle, stop), tree(first, middle)
        west, split, east = first * strip_width, middle * strip_width, stop * strip_width
        nodes.append(words(split, 0, 0, DEPTH, DEPTH, 0, split, east, DEPTH, 0, west, split, *children))
        return len(nodes) - 1

    tree(0, count)
    sectors = [struct.pack("<hh8s8shhh", 0, HEIGHT, flat.encode(), b"CEIL3_5", 192, 0, 0) for flat in floors]
    return [
        "MAP01",
        ("THINGS", b"".join(words(*thing, 7) for thing in things)),
        ("LINEDEFS", b"".join(lines)),
        ("SIDEDEFS", b"".join(sides)),
        ("VERTEXES", b"".join(words(*vertex) for vertex in vertexes)),
        ("SEGS", b"".join(segs)),
        ("SSECTORS", b"".join(words(4, 4 * n) for n in range(count))),
        ("NODES", b"".join(nodes)),
        ("SECTORS", b"".join(sectors)),
        ("REJECT", bytes(count * count // 8 + 1)),
        ("BLOCKMAP", words(0, 0, 1, 1, 5, 0, -1)),
    ]


def write_wad(path, *lumps):
    path.write_bytes(wad(*lumps))
    return path
