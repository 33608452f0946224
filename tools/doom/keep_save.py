"""Writes the files that later releases must go on reading: `python -m tools.doom.keep_save VERSION`"""

import json
import sys
from itertools import islice

import attrs

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.interface import interface_of
from doomc.runtime.doom.saves import doom_layout
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host import saves
from doomc.runtime.host.protocol import Edit
from doomc.runtime.host.recordings.sources import GameSource
from tools import ROOT
from tools.doom.recorder import Player
from tools.doom.sample_demos import open_case

KEPT = ROOT / "tests/runtime/host/saves/kept"
CASE = "lab-monster-archvile"
SAVED_AT, EDITED_AT, LOADED_AT = 200, 220, 240


def spelt(kind):
    """A type, with an enum's members, since a save holds their names."""
    if kind.kind == "optional":
        return [*spelt(kind.inner), "None"]
    return list(kind.members) if kind.kind == "enum" else [kind.name]


def saved_fields(program):
    parts = doom_layout(program).readable.items()
    return {
        name: {field: spelt(kind) for field, kind in part.fields.items()}
        for name, part in parts
        if part.fields
    }


def main(version):
    program, (files, demo) = load_program(DOOM_SOURCE), open_case(CASE)
    folder = KEPT / version
    folder.mkdir(parents=True)
    revision = len(interface_of(program).MIGRATIONS)
    parts = ",\n".join(
        f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in saved_fields(program).items()
    )
    (folder / "fields.json").write_text(f'{{"revision": {revision}, "parts": {{\n{parts}\n}}}}\n')

    player = Player(program, files).play(demo, SAVED_AT)
    saves.save(player.session, folder / "game.save", f"release {version}")
    for tic, commands in enumerate(islice(demo, SAVED_AT, LOADED_AT + 20), SAVED_AT + 1):
        if tic == LOADED_AT:
            saves.load(player.session, folder / "game.save")
            player.begin(is_load=True)
        else:
            player.tic(commands, [Edit("players.armorpoints", 0, 42)] * (tic == EDITED_AT))
    # By name alone: where the files were on this machine is no use to another.
    names = {"iwad": "freedoom2.wad", "files": [f"{CASE}.wad"]}
    player.write(folder / "game.doomrec", lambda origin: attrs.evolve(origin, files=names))
    digest = GameSource.of(program).game_digest
    print(f'Add to RELEASES in runtime/doom/recordings.py: "{digest}": "{version}"')


if __name__ == "__main__":
    main(*sys.argv[1:])
