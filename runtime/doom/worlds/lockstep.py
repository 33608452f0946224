"""Plays the same input in CPython and on another engine, comparing their tables after every tic."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from doomc.runtime.differential.compare import DifferenceError, check_snapshots
from doomc.runtime.engine import Engine, ProgramError
from doomc.runtime.python_engine import PythonEngine

from ..files import Demo, GameFiles
from ..session import Session, Settings
from .inputs import random_commands
from .tables import SCENERY, simulation_names

# These are long and rarely change, so they are compared less often.
WALLS = frozenset({"Line", "Side"})
WALL_INTERVAL = 35


class Lockstep:
    """Its methods yield after each tic found equal, and raise `DifferenceError` at one that is not."""

    def __init__(self, engine: Engine, name: str, files: GameFiles) -> None:
        self._name = name
        self._names = simulation_names(engine.program)
        self._reference = Session(PythonEngine(engine.program), files, graphics=False)
        self._tested = Session(engine, files, graphics=False)

    def play_demo(self, demo: Demo, tics: int | None = None) -> Iterator[int]:
        return self._play(self._reference.play_demo(demo), self._tested.play_demo(demo), tics)

    def play_random(self, episode: int, level: int, skill: int, seed: int, tics: int) -> Iterator[int]:
        def play(session: Session) -> Iterator[int]:
            session.start(Settings(episode=episode, map=level, skill=skill))
            yield 0
            for tic, command in enumerate(random_commands(Random(f"{seed} {episode} {level}")), 1):
                session.tic([command])
                session.engine.commit()
                yield tic

        return self._play(play(self._reference), play(self._tested), tics)

    def _play(self, reference: Iterator[int], tested: Iterator[int], tics: int | None) -> Iterator[int]:
        tic = 0
        for tic in islice(reference, None if tics is None else tics + 1):
            try:
                next(tested)
            except ProgramError as error:
                raise DifferenceError(self._name, [f"tic {tic}: only {self._name} raised {error}"]) from error
            self._compare(tic, self._names - SCENERY - (WALLS if tic % WALL_INTERVAL else set()))
            yield tic
        self._compare(tic, self._names)

    def _compare(self, tic: int, names: Iterable[str]) -> None:
        expected, actual = (side.engine.snapshot(set(names)) for side in (self._reference, self._tested))
        try:
            check_snapshots(expected, actual, self._name)
        except DifferenceError as error:
            raise DifferenceError(self._name, [f"tic {tic}: {line}" for line in error.lines]) from None
