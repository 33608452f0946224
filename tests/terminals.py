"""Runs `doomc` on a pseudo-terminal, as a person would."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time

PATIENCE_SECONDS = 240  # The first start compiles the game.
CTRL_C, CTRL_D, CTRL_R, UP = "\x03", "\x04", "\x12", "\x1b[A"
_ESCAPES = re.compile(r"\x1b(\[[0-9;?]*[ -/]*[@-~]|[=>])|\r")


class Terminal:
    """`expect` reads on from where it last matched."""

    def __init__(self, *words, **environment):
        self._master, self._slave = os.openpty()
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", 40, 100, 0, 0))
        self._modes = termios.tcgetattr(self._slave)
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "doomc.cli", *map(str, words)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=inherited | {"TERM": "xterm"} | {name: str(value) for name, value in environment.items()},
            start_new_session=True,
        )
        self._received, self._read = b"", 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)

    @property
    def text(self):
        return _ESCAPES.sub("", self._received.decode(errors="replace"))

    def type(self, keys):
        os.write(self._master, keys.encode())

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (match := re.compile(pattern, re.DOTALL).search(self.text, self._read)):
            is_alive = self.process.poll() is None and time.monotonic() < deadline
            assert self._receive() or is_alive, f"no {pattern!r} in:\n{self.text[self._read :][-3000:]}"
        self._read = match.end()
        return match

    def enter(self, line, answer):
        """Type a line, and return the match of its answer."""
        self.type(line + "\r")
        return self.expect(answer)

    def numbers(self, query):
        """The one row that a query gives."""
        return [int(word) for word in self.enter(query, r"\n-[- ]*\n([^\n]*)\n\(1 row")[1].split()]

    def status(self):
        """Wait for the command to end. It must leave the terminal as it found it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._receive() or self.process.poll() is None:
            assert time.monotonic() < deadline, self.text[self._read :][-3000:]
        assert "Traceback" not in self.text, self.text
        assert termios.tcgetattr(self._slave) == self._modes
        return self.process.returncode

    def _receive(self):
        if ready := select.select([self._master], [], [], 0.05)[0]:
            self._received += os.read(self._master, 1 << 16)
        return bool(ready)
