"""Replays a Freedoom demo on a loopback server: python -m tools.doom.network.server_replay

The trace and the pictures must be those of the embedded engine. Then it is timed, with every frame.
"""

import argparse
import os
import tempfile
from pathlib import Path

from doomc.cli.main import run
from doomc.runtime.doom.files import load_game
from tools.servers import Installation

IWAD, DEMO = "freedoom2.wad", "DEMO1"


def replay(*arguments):
    assert run(["replay", DEMO, "--iwad", IWAD, *map(str, arguments)]) == 0


def compare_replays(location, folder, tics):
    written = []
    for name, where in {"embedded": [], "server": ["--db", location, "--replace"]}.items():
        pictures = ["--frames", folder / name, "--at", f"1,{tics // 2},{tics}"]
        replay("--tics", tics, "--trace", folder / "trace.txt", *pictures, *where)
        written.append(
            [each.read_bytes() for each in (folder / "trace.txt", *sorted((folder / name).iterdir()))]
        )
    assert written[0] == written[1]
    assert written[0][0].count(b"\ntic ") == tics + 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tics", type=int, default=len(load_game(IWAD).demo(DEMO)))
    tics = parser.parse_args().tics
    with tempfile.TemporaryDirectory() as name, Installation.of_firebird_5(Path(name)).serve() as server:
        os.environ.update(server.login)
        path = Path(name, "doom.fdb")
        compare_replays(server.location(path), Path(name), tics)
        print("The traces and pictures are the same. With every frame, on the server:")
        replay("--tics", tics, "--render", "painter", "--db", server.location(path), "--replace")
