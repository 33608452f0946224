"""Draws frames on other connections, while the game goes on to the next tics."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple, Self

import numpy as np

from doomc.dsl import DuplicateRowError
from doomc.runtime.doom.graphics.painter import HEIGHT, WIDTH, Pixels
from doomc.runtime.doom.graphics.renderer import FrameQuery, Renderer
from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database, DatabaseError

_NO_LEVEL = "there is no frame"
_SERVER_CONNECTIONS = 3
"""So many frames may be on their way at once, which hides the time that they spend on the network."""


class _Job(NamedTuple):
    engine: Engine
    ledger: int | None
    finish: Future[Callable[[], Pixels]]
    deliver: Callable[[Pixels], None]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class FrameQueue:
    """Each frame is a SELECT in a snapshot of its own tic. Frames are delivered in order, on this thread.

    There is a connection for each core, unless `connections` says otherwise. With fewer than
    two, and in the Python reference, a frame is delivered as soon as it is asked for.
    Forced writes are turned off, as they are for play.

    On a server, pinning a snapshot takes more round trips. So there a queue that need not be `exact`
    shows the game as it is when the request arrives.
    """

    def __init__(self, renderer: Renderer, connections: int | None = None, *, exact: bool = True) -> None:
        self._renderer = renderer
        self._ledgers: int = renderer.engine.doom.LEDGERS
        self._jobs: deque[_Job] = deque()
        self._idle: list[Engine] = []
        self._threads = ThreadPoolExecutor(self._ledgers)
        engine = renderer.engine.untyped
        count = min(_cores() if connections is None else connections, self._ledgers)
        self._is_pinned = exact or not (isinstance(engine, FirebirdEngine) and engine.database.is_remote)
        self._last: Pixels = np.zeros((HEIGHT, WIDTH), np.uint8)
        if not self._is_pinned:
            count = _SERVER_CONNECTIONS
        if count > 1 and isinstance(engine, FirebirdEngine):
            for _ in range(count):
                database = Database.open(engine.database.location, durable=False)
                database.expect_answers()
                self._idle.append(FirebirdEngine(engine.program, engine.build, database))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def would_wait(self, tic: int) -> bool:
        """Whether `put`, with the game at this tic, would first wait for an earlier frame."""
        shares_ledger = any(job.ledger == tic % self._ledgers for job in self._jobs)
        return shares_ledger or (bool(self._jobs) and not self._idle)

    def put(self, deliver: Callable[[Pixels], None], player: int | None = None) -> None:
        """Commit the game as it stands, and start on its frame. First waits for a free connection."""
        if not (self._idle or self._jobs):
            deliver(self._renderer.draw(player))
            return
        query = self._renderer.query(player)
        self._renderer.engine.untyped.commit()
        if not self._idle:
            self._deliver_oldest()
        engine = self._idle[-1]
        ledger = self._pin(engine) if self._is_pinned else None
        self._idle.remove(engine)
        self._jobs.append(_Job(engine, ledger, self._threads.submit(self._run, query, engine), deliver))

    def offer(self, deliver: Callable[[Pixels], None]) -> bool:
        """`put`, if a level is being played. On the game's own connection it costs no call to learn that."""
        engine = self._renderer.engine.untyped
        in_level = engine.program.module("schema").Phase.LEVEL.value
        if (self._idle or self._jobs) and engine.state("Game")["phase"] != in_level:
            return False
        try:
            self.put(deliver)
        except ProgramError as error:
            if _NO_LEVEL not in error.message:
                raise
            return False
        return True

    def deliver_within(self, seconds: float) -> bool:
        """Deliver the oldest frame if it is done by then."""
        if not (self._jobs and wait([self._jobs[0].finish], seconds).done):
            return False
        self._deliver_oldest()
        return True

    def drain(self) -> None:
        """Wait for all frames, and deliver them."""
        while self._jobs:
            self._deliver_oldest()

    def close(self) -> None:
        """Frames not yet delivered are lost."""
        self._threads.shutdown()
        for engine in [*self._idle, *(job.engine for job in self._jobs)]:
            engine.close()
        self._idle.clear()
        self._jobs.clear()

    def _pin(self, engine: Engine) -> int:
        """The first statement takes the snapshot. Returns the ledger that its frame will write."""
        ledger: int = engine.state("Game")["tic"] % self._ledgers
        if any(job.ledger == ledger for job in self._jobs):
            # Both would record the lines that they see in one row.
            self.drain()
            engine.commit()
            engine.state("Game")
        return ledger

    def _run(self, query: FrameQuery, engine: Engine) -> Callable[[], Pixels]:
        try:
            paint = query(engine)
        except (DatabaseError, ProgramError) as error:
            if self._is_pinned or not _was_overtaken(error):
                raise
            return lambda: self._last
        engine.commit()
        return paint

    def _deliver_oldest(self) -> None:
        paint = self._jobs[0].finish.result()
        job = self._jobs.popleft()
        self._idle.append(job.engine)
        self._last = paint()
        job.deliver(self._last)


def _was_overtaken(error: DatabaseError | ProgramError) -> bool:
    """Whether another frame had the ledger, or the level had ended by the time that the frame began."""
    if isinstance(error, DatabaseError):
        return error.is_conflict
    return error.kind == DuplicateRowError.__name__ or _NO_LEVEL in error.message
