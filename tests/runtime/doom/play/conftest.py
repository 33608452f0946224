"""Games to step by hand, and a level that is easy to leave."""

import struct
from functools import cache

import pygame
import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.host.play.drivers import NewGame
from tests.runtime.doom.play.rig import Rig, loaded, write_wad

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


@pytest.fixture(scope="session")
def with_exits(tmp_path_factory):
    """Makes a PWAD of an IWAD's map, in which every wall is an exit switch. `others` replace or add lumps."""

    @cache
    def make(iwad, name, **others):
        level = load_game(iwad).wads.map(name)
        lumps = {name: b""} | {kind.upper(): getattr(level, kind) for kind in LUMPS}
        lumps["LINEDEFS"] = b"".join(
            struct.pack("<7H", start, end, flags, EXIT_SWITCH, 0, front, back)
            for start, end, flags, _, _, front, back in struct.iter_unpack("<7H", level.linedefs)
        )
        return write_wad(tmp_path_factory.mktemp("exits") / "exits.wad", (lumps | others).items())

    return make


@pytest.fixture
def dummy_drivers(monkeypatch, tmp_path):
    """With settings, saves and screenshots of the test's own."""
    monkeypatch.chdir(tmp_path)
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    for name in ("config", "data"):
        monkeypatch.setenv(f"XDG_{name.upper()}_HOME", str(tmp_path / name))
    yield
    pygame.quit()


@pytest.fixture
def start(dummy_drivers):
    """Makes a `Rig`, by default of a game with no monsters."""

    def make(iwad, *pwads, driver=None, **preferences):
        driver = driver or NewGame(Settings(no_monsters=True))
        return Rig(loaded(iwad, pwads), driver, **preferences)

    return make


@pytest.fixture
def rig(start, freedoom2):
    return start(freedoom2)
