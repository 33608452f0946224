"""`doomc play` in a real window on a private X server, worked by real key presses."""

import contextlib
import os
import subprocess
import sys
import time

import numpy as np
from PIL import ImageGrab

PATIENCE_SECONDS = 240  # The first start compiles the game.


@contextlib.contextmanager
def x_server():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Player:
    """`prelude` is Python that runs in the game's process before the command."""

    def __init__(self, display, *arguments, prelude=""):
        self.display = display
        drivers = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.environment = os.environ | drivers
        script = f"{prelude}\nfrom doomc.cli.main import main\nmain()"
        command = [sys.executable, "-c", script, "play", *map(str, arguments)]
        self.game = subprocess.Popen(command, env=self.environment, stdin=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.game.kill()
        self.game.wait()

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
        self.window = self.wait(
            lambda: self.do(f"search --all --onlyvisible --pid {self.game.pid} --name ^doomc")
        )
        self.do(f"windowfocus --sync {self.window}")

    def sees(self):
        return np.array(ImageGrab.grab(xdisplay=self.display))

    def pause_and_resume(self, title):
        """Once this returns, the game has run a tic with all that was pressed before."""
        for expected in (f"{title} - paused", title):
            self.do("key Pause")
            self.wait_for_title(expected)

    def quit(self):
        self.do("key F10 y")
        return self.game.wait(PATIENCE_SECONDS)
