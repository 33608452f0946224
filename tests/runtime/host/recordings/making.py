"""Makes recordings without a window."""

import contextlib
from itertools import islice

from doomc.cli.games.demos import origin_of
from doomc.cli.options import GameChoice
from doomc.runtime.doom.session import Session
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.host.edits import queue_edits
from doomc.runtime.host.recordings.log import LogWriter
from doomc.runtime.host.recordings.recording import Beginning, Extras, Recording
from doomc.runtime.host.recordings.timeline import take_snapshot


class Player:
    """Plays on the Python engine, and records what it does."""

    def __init__(self, program, files):
        self.session = Session(PythonEngine(program), files)
        self.recording = Recording("a game")

    def snapshot(self):
        return take_snapshot(self.session.engine, self.session.settings)

    def begin(self, *, is_load=False):
        self.recording.begin(Beginning(self.session.settings, is_load), self.snapshot())

    def tic(self, commands, edits=(), leavers=()):
        for player in leavers:
            self.session.drop(player)
        queue_edits(self.session.engine, edits)
        self.session.tic(commands)
        self.recording.add(commands, Extras(edits, leavers))
        if self.recording.last % 50 == 0:
            self.recording.snapshots[self.recording.last] = self.snapshot()

    def play(self, demo, tics):
        self.session.start_demo(demo)
        self.begin()
        for commands in islice(demo, tics):
            self.tic(commands)
        return self

    def write(self, path, amend=lambda origin: origin):
        files = self.session.files
        iwad, *pwads = (wad.source for wad in files.wads.wads)
        origin = origin_of(self.session.engine.program, files, GameChoice(iwad, tuple(pwads), (), False))
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(LogWriter(path, amend(origin), self.recording)):
            return path
