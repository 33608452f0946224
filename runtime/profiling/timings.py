"""Times work in milliseconds, and in lookups (L), which make figures from different machines comparable."""

from __future__ import annotations

import contextlib
import math
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from doomc.runtime.firebird import Database

T = TypeVar("T")

_LOOKUPS = 2_000
_ROUNDS = 9
_MEASURE_AGAIN_AFTER_SECONDS = 3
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


class LookupTimer:
    """Measures one L: a SELECT by primary key inside PSQL, on a table of 28 columns. The best round counts.

    A shared machine's speed drifts, so it is measured again every few seconds.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._measured_at = -math.inf
        self.measurements: list[float] = []
        columns = ", ".join(f"f{n} INTEGER" for n in range(28))
        database.execute(f"CREATE TABLE wide (id INTEGER PRIMARY KEY, {columns})")
        database.commit()
        insert = f"INSERT INTO wide VALUES (:i{', RAND() * 2e9' * 28});"
        database.execute(_LOOP.format(insert))
        database.commit()

    def seconds(self) -> float:
        if time.monotonic() - self._measured_at > _MEASURE_AGAIN_AFTER_SECONDS:
            loops = [_LOOP.format(body) for body in ("SELECT f0 FROM wide WHERE id = :j INTO c;", "")]
            rounds = [
                [_seconds_of(partial(self._database.execute, each)) for each in loops] for _ in range(_ROUNDS)
            ]
            with_lookups, without = map(min, zip(*rounds, strict=True))
            self.measurements.append((with_lookups - without) / _LOOKUPS)
            self._measured_at = time.monotonic()
        return self.measurements[-1]


@contextlib.contextmanager
def open_lookup_timer() -> Iterator[LookupTimer]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Database.open(Path(folder) / "l.fdb", create=True, durable=False) as database,
    ):
        yield LookupTimer(database)


class Timings:
    """The samples of each part, such as "tic", with what a lookup took at the time."""

    def __init__(self, lookups: LookupTimer) -> None:
        self._lookups = lookups
        self._samples: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def time(self, part: str, work: Callable[[], T]) -> T:
        lookup, start = self._lookups.seconds(), time.perf_counter()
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


def _seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
