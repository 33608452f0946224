"""Small files, made byte by byte."""

import struct

from doomc.runtime.doom.files import Changes, WadStack, parse_wad
from doomc.runtime.doom.files.dehacked import apply_patch

FLAT = bytes(4096)
SIGNATURE = "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"


def wad(*lumps, magic=b"PWAD"):
    """Each lump is (name, data), or a name for a marker."""
    body = directory = b""
    for lump in lumps:
        name, data = (lump, b"") if isinstance(lump, str) else lump
        directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
        body += data
    return struct.pack("<4sii", magic, len(lumps), 12 + len(body)) + body + directory


def words(*values):
    return struct.pack(f"<{len(values)}H", *(value & 0xFFFF for value in values))


def pnames(*names):
    return "PNAMES", struct.pack("<i", len(names)) + b"".join(n.encode().ljust(8, b"\0") for n in names)


def textures(*names, lump="TEXTURE1", patch=0):
    offsets = [4 + 4 * len(names) + 32 * number for number in range(len(names))]
    entries = [struct.pack("<8s4xhh4xhhhH4x", name.encode(), 64, 128, 1, 3, -4, patch) for name in names]
    return lump, struct.pack(f"<{len(names) + 1}i", len(names), *offsets) + b"".join(entries)


def side(texture=b"WALL", sector=0):
    return struct.pack("<4x8s8s8sH", b"-", b"-", texture, sector)


def node(right, left):
    return words(0, 0, 64, 64, *[0] * 8, right, left)


def room(name="MAP01", **replaced):
    """A triangular map. A lump replaced by None is left out, and a new one goes last."""
    lumps = {
        "THINGS": words(32, 64, 0, 1, 7),
        "LINEDEFS": b"".join(words(i, (i + 1) % 3, 1, 0, 0, 0, -1) for i in range(3)),
        "SIDEDEFS": side(),
        "VERTEXES": words(0, 0, 0, 120, 120, 120),
        "SEGS": b"".join(words(i, (i + 1) % 3, 0, i, 0, 0) for i in range(3)),
        "SSECTORS": words(3, 0),
        "NODES": node(0x8000, 0x8000),
        "SECTORS": struct.pack("<hh8s8shhh", 0, 128, b"FLOOR", b"FLOOR", 160, 0, 0),
        "REJECT": b"\0",
        "BLOCKMAP": words(0, 0, 1, 1, 5, 0, 0, 1, 2, -1),
    } | replaced
    return [name, *((lump, data) for lump, data in lumps.items() if data is not None)]


def iwad(*extra, maps=("MAP01",)):
    return wad(
        ("PLAYPAL", b"colours"),
        ("COLORMAP", b"shades"),
        pnames("PATCH"),
        textures("FIRST", "WALL"),
        ("PATCH", b"picture"),
        *(lump for name in maps for lump in room(name)),
        *extra,
        *("F_START", ("FLOOR", b"texels"), "F_END"),
        magic=b"IWAD",
    )


def stack(*wads):
    return WadStack([parse_wad(data, f"{number}.wad") for number, data in enumerate(wads)])


def demo(body=b"", version=109, players=(1, 0, 0, 0), console=0):
    return bytes([version, 3, 1, 7, 0, 0, 1, 0, console, *players]) + body + b"\x80"


def patched(*patches):
    """Text gets the signature, which takes four lines. Bytes are read as they are."""
    changes = Changes()
    for patch in patches:
        apply_patch(changes, (SIGNATURE + patch).encode() if isinstance(patch, str) else patch, "p.deh")
    return changes
