"""A level that is easy to leave."""

import struct

import pytest

from doomc.runtime.doom.files import load_game

LUMPS = [
    "things",
    "linedefs",
    "sidedefs",
    "vertexes",
    "segs",
    "ssectors",
    "nodes",
    "sectors",
    "reject",
    "blockmap",
]
EXIT_SWITCH = 11


@pytest.fixture
def with_exits(tmp_path):
    """Makes a PWAD of an IWAD's map, in which every wall is an exit switch."""

    def make(iwad, name):
        level = load_game(iwad).wads.map(name)
        lumps = {name: b""} | {kind.upper(): getattr(level, kind) for kind in LUMPS}
        lumps["LINEDEFS"] = b"".join(
            struct.pack("<7H", start, end, flags, EXIT_SWITCH, 0, front, back)
            for start, end, flags, _, _, front, back in struct.iter_unpack("<7H", level.linedefs)
        )
        body, directory = b"", b""
        for lump, data in lumps.items():
            directory += struct.pack("<II8s", 12 + len(body), len(data), lump.encode())
            body += data
        path = tmp_path / "exits.wad"
        path.write_bytes(struct.pack("<4sII", b"PWAD", len(lumps), 12 + len(body)) + body + directory)
        return path

    return make
