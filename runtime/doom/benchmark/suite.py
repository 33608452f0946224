"""Runs the workloads on each configuration of the game: optimised, and the baselines."""

from __future__ import annotations

import statistics
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine
from doomc.runtime.profiling.timings import Figures, Timings, open_lookup_timer

from ..files import find_iwad, load_game
from ..game import doom_session
from .chocolate import chocolate_milliseconds
from .workloads import CROWD_TICS, CROWDS, time_crowd, time_demo, time_map_changes

IWADS = ("freedoom1.wad", "freedoom2.wad")
DEMOS = ("DEMO1", "DEMO2", "DEMO3", "DEMO4")
TICS_BETWEEN_SQL_FRAMES = 35


class Configuration(NamedTuple):
    """A painted frame is drawn at every `frame_every` tics, and an all-SQL one at every `pixels_every`."""

    name: str
    engine: str
    optimise: bool
    frame_every: int
    pixels_every: int | None = None


# These are slow, so they draw few frames.
BASELINES = (Configuration("-O0", "firebird", False, 100), Configuration("python", "python", True, 100))


class Report(NamedTuple):
    runs: dict[str, dict[str, Figures]]
    """By configuration, and then by what was timed."""
    lookup_microseconds: list[float]
    """Each measurement of one L."""
    chocolate_milliseconds: float | None


class Progress(Protocol):
    """Shows the steps that take time."""

    def working(self, label: str, /) -> AbstractContextManager[None]: ...

    def counting(self, label: str, total: int, /) -> AbstractContextManager[Callable[[], None]]: ...


class Benchmark:
    """`tics` limits each demo and crowd, and the number of changes of map."""

    def __init__(
        self,
        program: Program,
        open_engine: Callable[[Configuration], Engine],
        progress: Progress,
        tics: int | None = None,
    ) -> None:
        self._program = program
        self._open_engine = open_engine
        self._progress = progress
        self._tics = tics
        self._iwads = [find_iwad(name) for name in IWADS]

    def demos(self, *, frame_every: int, baselines: bool) -> Report:
        optimised = _optimised(frame_every)
        if not baselines:
            return self._run([optimised], self._time_demos)
        report = self._run([optimised, *BASELINES], self._time_demos)
        native = [ms for iwad in self._iwads for demo in DEMOS if (ms := chocolate_milliseconds(iwad, demo))]
        return report._replace(chocolate_milliseconds=statistics.fmean(native) if native else None)

    def stress(self) -> Report:
        return self._run([_optimised()], self._time_stress)

    def _run(
        self, configurations: list[Configuration], workload: Callable[[Configuration, Engine, Timings], None]
    ) -> Report:
        runs = {}
        with open_lookup_timer() as lookups:
            for configuration in configurations:
                timings = Timings(lookups)
                with self._open_engine(configuration) as engine:
                    workload(configuration, engine, timings)
                runs[configuration.name] = timings.figures()
        return Report(runs, [seconds * 1e6 for seconds in lookups.measurements], None)

    def _time_demos(self, configuration: Configuration, engine: Engine, timings: Timings) -> None:
        for iwad in self._iwads:
            with self._progress.working(f"Loading {iwad.name}"):
                session = doom_session(self._program, load_game(iwad), engine)
            for name in DEMOS:
                demo = session.files.demo(name)
                tics = min(len(demo), self._tics or len(demo))
                with self._progress.counting(f"{configuration.name}: {iwad.name} {name}", tics) as advance:
                    time_demo(
                        session,
                        demo,
                        timings,
                        tics=tics,
                        frame_every=configuration.frame_every,
                        pixels_every=configuration.pixels_every,
                        advance=advance,
                    )

    def _time_stress(self, _: Configuration, engine: Engine, timings: Timings) -> None:
        for crowd in CROWDS:
            with self._progress.working(f"Playing with {crowd}"):
                time_crowd(self._program, engine, self._iwads[-1], crowd, timings, self._tics or CROWD_TICS)
        with self._progress.working("Starting every map"):
            for iwad in self._iwads:
                time_map_changes(doom_session(self._program, load_game(iwad), engine), timings, self._tics)


def _optimised(frame_every: int = 1) -> Configuration:
    pixels_every = max(frame_every, TICS_BETWEEN_SQL_FRAMES)
    return Configuration("optimised", "firebird", True, frame_every, pixels_every)
