"""Plays the same input in CPython and on another engine, comparing their tables after every tic."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.differential.compare import DifferenceError, check_snapshots
from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.host.desyncs.sides import SNAPSHOT_TICS
from doomc.runtime.host.recordings.recording import Beginning, Extras, Recording
from doomc.runtime.host.recordings.timeline import Timeline

from ..files import GameFiles
from ..game import doom_session
from ..program import interface_of
from ..recordings import DoomRecording
from ..session import INPUTS, Command, Settings
from .inputs import random_commands
from .tables import simulation_names, static_names

# The tables of lines and sides are long and rarely change, so they are compared only this often.
WALL_INTERVAL = 35


def random_recording(
    files: GameFiles, episode: int, level: int, skill: int, seed: int, tics: int
) -> DoomRecording:
    beginning = Beginning(Settings(episode=episode, map=level, skill=skill))
    recording = Recording(f"{files.map_name(episode, level)}, seed {seed}", INPUTS, [b""], {0: beginning})
    for command in islice(random_commands(Random(f"{seed} {episode} {level}")), tics):
        recording.add([Command(*command)], Extras())
    return recording


class Lockstep:
    """`play` yields after each tic found equal, and raises `DifferenceError` at one that is not."""

    reference: Timeline[Command, Settings]

    def __init__(self, program: Program, engine: Engine, name: str, files: GameFiles) -> None:
        doom = interface_of(program)
        self._name = name
        self._names = simulation_names(program)
        self._dynamic = self._names - static_names(doom)
        self._walls = {doom.Line.__name__, doom.Side.__name__}
        self._reference = doom_session(program, files)
        self._tested = doom_session(program, files, engine)

    def play(self, recording: DoomRecording) -> Iterator[int]:
        self.reference = Timeline(self._reference, recording, SNAPSHOT_TICS)
        tested = Timeline(self._tested, recording, None).play()
        tic = 0
        for tic in self.reference.play():
            try:
                next(tested)
            except ProgramError as error:
                raise DifferenceError(self._name, [f"tic {tic}: only {self._name} raised {error}"]) from error
            self._compare(tic, self._dynamic - self._walls if tic % WALL_INTERVAL else self._dynamic)
            yield tic
        self._compare(tic, self._names)

    def _compare(self, tic: int, names: Iterable[str]) -> None:
        expected, actual = (side.engine.snapshot(set(names)) for side in (self._reference, self._tested))
        try:
            check_snapshots(expected, actual, self._name)
        except DifferenceError as error:
            raise DifferenceError(self._name, [f"tic {tic}: {line}" for line in error.lines]) from None
