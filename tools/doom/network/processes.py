"""Players as real processes, each with a data folder of its own."""

import os
import queue
import re
import shlex
import subprocess
import sys
import threading

from tools import ROOT

TIMEOUT_SECONDS = 600


class Player:
    """`said` is its output so far as it has been read. With `window`, it draws to SDL's dummy driver."""

    def __init__(self, folder, arguments, *, seed=0, tics=0, use_from=0, window=False):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        environment |= {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"} if window else {}
        self.said = ""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tools.doom.network.bot", *map(str, (seed, tics, use_from, *arguments))],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def expect(self, pattern):
        """The match in the next line that has one."""
        while line := self._next_line():
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"it ended without saying {pattern!r}:\n{self.said}")

    def invitation(self):
        """The arguments of the command that a host prints. Waits until its database is there to be copied."""
        arguments = shlex.split(self.expect(r"^  doomc play (.*)")[1])
        self.expect("You are")
        return arguments

    def finish(self):
        while self._next_line():
            pass
        assert "Traceback" not in self.said, self.said
        return self.process.wait(TIMEOUT_SECONDS)

    def _next_line(self):
        line = self._lines.get(timeout=TIMEOUT_SECONDS)
        self.said += line
        return line

    def _listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put("")
