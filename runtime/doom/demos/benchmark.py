"""Times demos as play runs them: a call and a commit for each tic, and a query for each frame."""

from __future__ import annotations

import contextlib
import math
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from doomc.runtime.firebird import Database

from ..graphics.renderer import Renderer
from ..session import DoomSession

T = TypeVar("T")

_LOOKUPS = 2_000
_ROUNDS = 9
_SECONDS_A_MEASURE_LASTS = 3
_LOOP = f"""EXECUTE BLOCK AS DECLARE i INTEGER = 0; DECLARE j INTEGER; DECLARE c INTEGER; BEGIN
    WHILE (i < {_LOOKUPS}) DO BEGIN j = BIN_AND(i * 37, 1023); {{}} i = i + 1; END END"""


class Spread(NamedTuple):
    mean: float
    p99: float
    worst: float

    @classmethod
    def of(cls, samples: Iterable[float]) -> Spread:
        ordered = sorted(samples)
        return cls(statistics.fmean(ordered), ordered[len(ordered) * 99 // 100], ordered[-1])


class Figures(NamedTuple):
    samples: int
    ms: Spread
    lookups: Spread


class Yardstick:
    """One L: a SELECT by primary key inside PSQL, on a table of 28 columns. The best of nine rounds.

    A shared machine's speed drifts, so it is measured again every few seconds.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._measured_at = -math.inf
        self.measures: list[float] = []
        columns = ", ".join(f"f{n} INTEGER" for n in range(28))
        database.execute(f"CREATE TABLE wide (id INTEGER PRIMARY KEY, {columns})")
        database.commit()
        insert = f"INSERT INTO wide VALUES (:i{', RAND() * 2e9' * 28});"
        database.execute(_LOOP.format(insert))
        database.commit()

    def seconds(self) -> float:
        if time.monotonic() - self._measured_at > _SECONDS_A_MEASURE_LASTS:
            loops = [_LOOP.format(body) for body in ("SELECT f0 FROM wide WHERE id = :j INTO c;", "")]
            rounds = [
                [timed(partial(self._database.execute, each)) for each in loops] for _ in range(_ROUNDS)
            ]
            with_lookups, without = map(min, zip(*rounds, strict=True))
            self.measures.append((with_lookups - without) / _LOOKUPS)
            self._measured_at = time.monotonic()
        return self.measures[-1]


@contextlib.contextmanager
def open_yardstick() -> Iterator[Yardstick]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Database.open(Path(folder) / "l.fdb", create=True, durable=False) as database,
    ):
        yield Yardstick(database)


class Timings:
    """The samples of each part, such as "tic", with what a lookup took at the time."""

    def __init__(self, yardstick: Yardstick) -> None:
        self._yardstick = yardstick
        self._samples: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def time(self, part: str, work: Callable[[], T]) -> T:
        lookup, start = self._yardstick.seconds(), time.perf_counter()
        result = work()
        self._samples[part].append((time.perf_counter() - start, lookup))
        return result

    def figures(self) -> dict[str, Figures]:
        return {
            part: Figures(
                len(samples),
                Spread.of(seconds * 1000 for seconds, _ in samples),
                Spread.of(seconds / lookup for seconds, lookup in samples),
            )
            for part, samples in self._samples.items()
        }


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_demo(
    session: DoomSession,
    name: str,
    timings: Timings,
    *,
    tics: int | None,
    frame_every: int,
    pixels_every: int,
    advance: Callable[[], object],
) -> None:
    """Add one demo's samples. Frames are drawn at every so many tics; 0 means never."""
    demo = session.files.demo(name)
    painter, pixels = (Renderer(session.engine, session.files, mode) for mode in ("painter", "sql"))
    numbers = session.play_demo(demo)
    next(numbers)
    painter.draw()
    for tic in range(1, min(len(demo), tics or len(demo)) + 1):
        timings.time("tic", lambda: next(numbers))
        wanted = [every and tic % every == 0 for every in (frame_every, pixels_every)]
        if any(wanted) and session.status().phase == "level":
            if wanted[0]:
                timings.time("painter", timings.time("frame query", painter.fetch))
            if wanted[1]:
                timings.time("all-SQL frame", pixels.draw)
        advance()


def chocolate_milliseconds(iwad: Path, name: str) -> float | None:
    """Chocolate Doom's mean time for a tic and its frame, or None if it is not installed or says nothing."""
    program = shutil.which("chocolate-doom") or shutil.which("chocolate-doom", path="/usr/games")
    if program is None:
        return None
    with tempfile.TemporaryDirectory() as home:
        quiet = {"HOME": home, "XDG_DATA_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = [program, "-iwad", str(iwad), "-timedemo", name.lower(), "-nosound", "-nogui", "-noblit"]
        try:
            run = subprocess.run(command, env=os.environ | quiet, capture_output=True, text=True, timeout=120)
        except subprocess.TimeoutExpired:
            return None
    found = re.search(r"timed (\d+) gametics in (\d+) realtics", run.stdout + run.stderr)
    return int(found[2]) / 35 * 1000 / int(found[1]) if found else None
