"""Whole games, in processes and windows of their own."""

import math
import os
import shutil
import signal
import struct

import numpy as np
import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.firebird import Database
from doomc.runtime.host import saves
from tests.runtime.doom.play.desktop import PATIENCE_SECONDS, Player, x_server
from tests.runtime.doom.play.rig import loaded, write_wad

pytestmark = pytest.mark.slow

THING = struct.Struct("<5h")
PLAYER_START, ZOMBIE, EVERY_SKILL = 1, 3004, 7
# It shoots back, but can neither leave the line of fire nor win.
DUEL = b"Patch File for DeHackEd v3.0\n\nThing 2\nSpeed = 0\n\nMisc 0\nInitial Health = 30000\n"

# The process kills itself when it is about to put a finished file in its place.
DYING_AT = """
import os, sys
def die(event, arguments):
    if event == "os.rename" and {!r} in str(arguments[1]):
        os.kill(os.getpid(), 9)
sys.addaudithook(die)
"""


@pytest.fixture
def display(dummy_drivers):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"):
        pytest.skip("the real window's test needs Xvfb and xdotool: sudo apt-get install xvfb xdotool")
    with x_server() as name:
        yield name


@pytest.fixture
def duel(freedoom2, with_exits):
    things = THING.iter_unpack(load_game(freedoom2).wads.map("MAP01").things)
    x, y, angle, *_ = start = next(thing for thing in things if thing[3] == PLAYER_START)
    ahead = (round(x + 80 * math.cos(math.radians(angle))), round(y + 80 * math.sin(math.radians(angle))))
    things = THING.pack(*start) + THING.pack(*ahead, angle + 180, ZOMBIE, EVERY_SKILL)
    return with_exits(freedoom2, "MAP01", THINGS=things, DEHACKED=DUEL)


def test_from_the_title_through_a_fight_and_a_save_to_the_next_map(display, freedoom2, duel, tmp_path):
    files, program = load_game(freedoom2, [duel]), loaded(freedoom2, ()).engine.program

    def saved(slot):
        """Saves, and returns the player's row."""
        path = saves.slot_path(DoomGame(program, files), slot)
        path.unlink(missing_ok=True)
        player.do(f"key F2 {slot + 1} Return M y Return")
        player.wait(path.exists)
        return saves.read_save(DoomGame(program, files), path).state.parts["Player"][0]

    with Player(display, "-iwad", freedoom2, "-file", duel, "--db", "played.fdb") as player:
        player.focus()
        player.wait(lambda: len(np.unique(player.sees())) > 50)
        player.do("key Escape Return Return")
        player.wait_for_title("doomc - MAP01")

        player.do("keydown Control_L")
        player.wait(lambda: saved(0)["kill_count"] == 1)
        player.do("keyup Control_L")
        player.wait(lambda: not saved(0)["attack_down"])
        bullets = saved(0)["ammo"][0]
        player.wait(lambda: saved(1)["ammo"][0] < bullets, pressing="Control_L")
        player.do("key F3 1 Return")
        assert saved(2)["ammo"][0] == bullets < 50
        assert saves.read_header(saves.slot_path(DoomGame(program, files), 2)).description == "My"

        player.do("keydown w")
        player.wait_for_title("doomc - MAP01 - intermission", pressing="space")
        player.do("keyup w")
        player.wait_for_title("doomc - MAP02", pressing="space")

        player.do(f"windowsize --sync {player.window} 800 300 windowmove {player.window} 0 0")
        player.wait(lambda: (seen := player.sees())[:300, 200:600].any() and not seen[:, :200].any())
        player.pause_and_resume("doomc - MAP02")
        for _ in range(5):
            player.do("mousemove_relative 20 0 sleep 0.3")  # In a tic that pauses, a turn is lost.
            player.pause_and_resume("doomc - MAP02")
        player.do("key alt+Return")
        player.wait(lambda: player.sees()[300:, :200].any())
        player.do("key alt+Return")
        player.wait(lambda: not player.sees()[300:].any())
        assert player.quit() == 0

    with Database.open("played.fdb") as played:
        [(angle,)] = played.execute("SELECT m.angle FROM players p JOIN mobjs m ON m.id = p.mo")
    assert angle % (1 << 29), "starts face a multiple of 45 degrees, so the mouse did not turn the player"
    assert "window_width = 800" in (tmp_path / "config/doomc/settings.toml").read_text()


@pytest.mark.long
def test_killed_games_lose_no_save_and_two_run_at_once(display, freedoom2, tmp_path):
    never_loaded = write_wad(tmp_path / "new.wad", [("NOVELTY", os.urandom(8))])
    session = loaded(freedoom2, (never_loaded,))
    session.start(Settings(map=2, no_monsters=True))
    saves.save(session, slot := saves.slot_path(session.game, 0), "kept")
    kept = slot.read_bytes()

    def playing(prelude="", start="-loadgame 0"):
        return Player(display, "-iwad", freedoom2, "-file", never_loaded, *start.split(), prelude=prelude)

    with playing(DYING_AT.format("/games/")) as loading:
        assert loading.game.wait(PATIENCE_SECONDS) == -signal.SIGKILL
    with playing(DYING_AT.format(".save")) as saving:
        saving.focus()
        with playing(start="-warp 2 -nomonsters -record run") as beside:
            for player in (beside, saving):
                player.focus()
                player.pause_and_resume("doomc - MAP02")
        saving.do("key F2 Return Return")
        assert saving.game.wait(PATIENCE_SECONDS) == beside.game.wait() == -signal.SIGKILL
    assert slot.read_bytes() == kept and len(session.files.demo("run.lmp")) > 1
    with playing() as afterwards:
        afterwards.focus()
        afterwards.pause_and_resume("doomc - MAP02")
        afterwards.game.send_signal(signal.SIGINT)
        assert afterwards.game.wait(PATIENCE_SECONDS) == 128 + signal.SIGINT
