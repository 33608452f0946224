"""Makes recordings without a window."""

import contextlib
from itertools import islice

from doomc.runtime.doom.game import DoomGame
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.games import open_game
from doomc.runtime.host.recordings.log import LogWriter, origin_of
from doomc.runtime.host.recordings.recording import Beginning, Extras, Recording
from doomc.runtime.host.recordings.timeline import take_snapshot


class Player:
    """Plays on the Python engine, and records what it does."""

    def __init__(self, program, files=None):
        """`files` are DOOM's. Another game has none."""
        game = DoomGame(program, files) if files else open_game(program, {}, print)
        self.session = game.load(PythonEngine(program))
        self.recording = Recording("a game", game.inputs)

    def snapshot(self):
        return take_snapshot(self.session)

    def begin(self, *, is_load=False):
        self.recording.begin(Beginning(self.session.settings, is_load), self.snapshot())

    def tic(self, commands, edits=(), leavers=()):
        for player in leavers:
            self.session.drop(player)
        if edits:
            self.session.edits.add(edits)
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
        origin = origin_of(self.session.game)
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(LogWriter(path, amend(origin), self.recording)):
            return path
