"""Times demos as play runs them: a call and a commit for each tic, and a query for each frame."""

from __future__ import annotations

import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import attrs

from doomc.runtime.firebird import Database

from .renderer import Renderer
from .session import Session

_LOOKUP_ROWS = 2_000
_LOOKUPS = 20_000
_ROUNDS = 9
_LOOP = f"""EXECUTE BLOCK AS DECLARE i INTEGER = 0; DECLARE j INTEGER; DECLARE c INTEGER; BEGIN
    WHILE (i < {_LOOKUPS}) DO BEGIN j = BIN_AND(i * 37, 1023); {{}} i = i + 1; END END"""


class Figures(NamedTuple):
    """In milliseconds."""

    samples: int
    mean: float
    p99: float
    worst: float

    @classmethod
    def of(cls, seconds: list[float]) -> Figures:
        ordered = sorted(each * 1000 for each in seconds)
        return cls(len(ordered), statistics.fmean(ordered), ordered[len(ordered) * 99 // 100], ordered[-1])


@attrs.define
class Timings:
    """Seconds for each sample of "tic", "frame query", "painter" and "all-SQL frame"."""

    samples: dict[str, list[float]] = attrs.Factory(lambda: defaultdict(list))

    def figures(self) -> dict[str, Figures]:
        return {name: Figures.of(seconds) for name, seconds in self.samples.items()}


def lookup_microseconds() -> float:
    """One L: a SELECT by primary key inside PSQL, on a table of 28 columns. The best of nine rounds."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Database.open(Path(folder) / "l.fdb", create=True, durable=False) as database,
    ):
        columns = ", ".join(f"f{n} INTEGER" for n in range(28))
        database.execute(f"CREATE TABLE wide (id INTEGER PRIMARY KEY, {columns})")
        database.commit()
        insert = f"IF (i < {_LOOKUP_ROWS}) THEN INSERT INTO wide VALUES (:i{', RAND() * 2e9' * 28});"
        database.execute(_LOOP.format(insert))
        database.commit()

        def best(body: str) -> float:
            return min(timed(lambda: database.execute(_LOOP.format(body))) for _ in range(_ROUNDS))

        return (best("SELECT f0 FROM wide WHERE id = :j INTO c;") - best("")) / _LOOKUPS * 1e6


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_demo(
    session: Session,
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
        timings.samples["tic"].append(timed(lambda: next(numbers)))
        wanted = [every and tic % every == 0 for every in (frame_every, pixels_every)]
        if any(wanted) and session.status().phase == "level":
            if wanted[0]:
                start = time.perf_counter()
                finish = painter.fetch()
                timings.samples["frame query"].append(time.perf_counter() - start)
                timings.samples["painter"].append(timed(finish))
            if wanted[1]:
                timings.samples["all-SQL frame"].append(timed(pixels.draw))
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
