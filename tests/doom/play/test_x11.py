"""`doomc play` in a real window, with real key presses."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import ImageGrab

from doomc.runtime.firebird import Database

PATIENCE_SECONDS = 240  # The first start compiles the game.


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"):
        pytest.skip("the real window's test needs Xvfb and xdotool: sudo apt-get install xvfb xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Player:
    def __init__(self, display, *arguments):
        self.display = display
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        command = [sys.executable, "-m", "doomc.cli", "play", *map(str, arguments)]
        self.game = subprocess.Popen(command, env=self.environment)

    def do(self, words):
        done = subprocess.run(
            ["xdotool", *words.split()], env=self.environment, capture_output=True, text=True
        )
        return done.stdout.strip()

    def wait(self, condition, pressing=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert self.game.poll() is None and time.monotonic() < deadline
            if pressing:
                self.do(f"key {pressing}")
            time.sleep(0.1)
        return result

    def wait_for_title(self, title, pressing=None):
        self.wait(lambda: self.do(f"getwindowname {self.window}") == title, pressing)

    def focus(self):
        self.window = self.wait(lambda: self.do("search --onlyvisible --name ^doomc"))
        self.do(f"windowfocus --sync {self.window}")

    def sees(self):
        return np.array(ImageGrab.grab(xdisplay=self.display))

    def pause_and_resume(self, title):
        """Once this returns, the game has run a tic with all that was pressed before."""
        for expected in (f"{title} - paused", title):
            self.do("key Pause")
            self.wait_for_title(expected)


def test_a_level_is_played_and_left_for_the_next(display, freedoom2, with_exits, tmp_path):
    database = tmp_path / "played.fdb"
    wad = with_exits(freedoom2, "MAP01")
    player = Player(display, "-iwad", freedoom2, "-file", wad, "-warp", 1, "-nomonsters", "--db", database)
    try:
        player.focus()
        player.wait_for_title("doomc - MAP01")
        player.wait(lambda: len(np.unique(player.sees())) > 50)

        player.do("keydown w")
        player.wait_for_title("doomc - MAP01 - intermission", pressing="space")
        player.do("keyup w")
        player.wait_for_title("doomc - MAP02", pressing="space")

        player.do(f"windowsize --sync {player.window} 800 300 windowmove {player.window} 0 0")
        player.wait(lambda: (seen := player.sees())[:300, 200:600].any() and not seen[:, :200].any())

        for _ in range(10):
            player.do("mousemove_relative 20 0 click 1")
            player.pause_and_resume("doomc - MAP02")
        player.do("key Escape q Return y")
        assert player.game.wait(PATIENCE_SECONDS) == 0
    finally:
        player.game.kill()
        player.game.wait()

    with Database.open(database) as played:
        query = "SELECT p.ammo0, m.angle FROM players p JOIN mobjs m ON m.id = p.mo"
        [(bullets, angle)] = played.execute(query)
    assert bullets < 50
    assert angle % (1 << 29) != 0, (
        "starts face a multiple of 45 degrees, so the mouse did not turn the player"
    )
