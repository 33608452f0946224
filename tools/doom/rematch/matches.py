"""Plays a random demo in Chocolate Doom and in doomc, and compares the games at eight tics.

A demo can ask for the game to be saved. Chocolate Doom obeys, and that shows us its state.
"""

import struct
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from doomc.game.doom.names import bt
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.demos.writer import DemoWriter
from doomc.runtime.doom.files import find_iwad, load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.worlds.inputs import random_commands
from tools.doom.chocolate import chocolate_saves

from .patches import random_patch
from .savegames import read_savegame

SLOTS = 8
SAVE, SLOT_SHIFT = bt.SPECIAL | 2, 2
CHOCOLATE_SECONDS = 20
# Both programs tell the edition by the IWAD's name, and by which first maps it has.
DISGUISES = {
    "doom2": ("doom2.wad", []),
    "final": ("tnt.wad", []),
    "ultimate": ("doom.wad", []),
    "registered": ("doom.wad", [b"E4M1"]),
    "shareware": ("doom1.wad", [b"E4M1", b"E3M1"]),
}
EPISODES = {"ultimate": 4, "registered": 3, "shareware": 1}


class Match(NamedTuple):
    iwad: Path
    demo: Path
    patch: Path
    slots_by_tic: dict[int, int]


def disguise(edition, folder):
    """A copy of a Freedoom IWAD that plays as this edition."""
    name, hidden = DISGUISES[edition]
    data = find_iwad("freedoom1.wad" if edition in EPISODES else "freedoom2.wad").read_bytes()
    [start] = struct.unpack_from("<i", data, 8)
    directory = data[start:]
    for level in hidden:
        directory = directory.replace(level, b"GONE")
    path = folder / edition / name
    path.parent.mkdir()
    path.write_bytes(data[:start] + directory)
    return path


def random_match(iwad, edition, seed, tics, folder):
    chance = Random(f"{edition} {seed}")
    players = chance.choice([(0,), (0,), (0, 1), (0, 1, 2, 3), (0, 1, 2, 3)])
    settings = Settings(
        episode=chance.randint(1, EPISODES.get(edition, 1)),
        map=chance.randint(1, 9 if edition in EPISODES else 32),
        skill=chance.randint(1, 5),
        players=players,
        deathmatch=chance.randrange(3) if len(players) > 1 else 0,
        fast=chance.random() < 0.2,
        respawn=chance.random() < 0.2,
        console_player=chance.choice(players),
    )
    slots_by_tic = {tics * (slot + 1) // SLOTS: slot for slot in range(SLOTS)}
    match = Match(iwad, folder / f"{edition}-{seed}.lmp", folder / f"{edition}-{seed}.deh", slots_by_tic)
    match.patch.write_text(random_patch(chance, chance.choice((0, 0, 10, 60))))
    writer = DemoWriter(match.demo, settings)
    inputs = zip(*(random_commands(chance) for _ in players), strict=True)
    for tic, pressed in enumerate(
        islice(inputs, tics + 1), 1
    ):  # A save is made in the tic after its request.
        commands = [Command(forward, side, turn & -256, buttons) for forward, side, turn, buttons in pressed]
        if tic in slots_by_tic:
            commands[0] = commands[0]._replace(buttons=SAVE | slots_by_tic[tic] << SLOT_SHIFT)
        writer.add(commands)
    writer.close()
    return match


def comparisons(match, engine):
    """For each save made in a level: its tic, and the fields that differ. May raise `UnfinishedError`."""
    saves = chocolate_saves(match.demo, match.iwad, match.patch, CHOCOLATE_SECONDS)
    files = load_game(match.iwad, deh=[match.patch])
    session = doom_session(engine.program, files, engine)
    for tic in session.play_demo(files.demo(str(match.demo))):
        # A request is lost if the level ends in its tic, and a player's rebirth comes before the save.
        save = saves.get(match.slots_by_tic.get(tic))
        if save and (status := session.status()).phase == "level" and not _awaits_rebirth(engine):
            level = files.wads.map(files.map_name(status.episode, status.map))
            yield tic, list(_differences(read_savegame(save, level), engine))


def _awaits_rebirth(engine):
    return any(state == "reborn" for _, state, *_ in engine.call("players"))


def _differences(saved, engine):
    views = engine.program.module("views")
    for view, kind in (("players", views.PlayerRow), ("sectors", views.SectorRow), ("mobjs", views.MobjRow)):
        for ours, theirs in zip_longest((kind(*row)._asdict() for row in engine.call(view)), saved[view]):
            if ours is None or theirs is None:
                yield f"{view}: only {'doomc' if ours else 'Chocolate Doom'} has {ours or theirs}"
                break
            for field, value in theirs.items():
                own = ours[field] >> 16 if field in ("floorheight", "ceilingheight") else ours[field]
                if own != value:
                    yield f"{view} {ours['id']} {ours.get('type', '')} {field}: {own}, not {value}"
