"""Draws frames on other connections, while the game goes on to the next tics."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple, Self

from doomc.dsl import DuplicateRowError
from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.platform.picture import Picture

from .database import connect_again
from .protocol import C, FrameQuery, FrameSource, S, Session

# So many frames may be on their way from a server at once, which hides the time spent on the network.
_SERVER_CONNECTIONS = 3


def draw_picture(session: Session[C, S]) -> Picture | None:
    """What the console's player sees, or None if there is no view, as between two levels."""
    frames = session.frames()
    return frames.query()(session.engine)() if frames.has_view() else None


class _Job(NamedTuple):
    engine: Engine
    lane: int | None
    painter: Future[Callable[[], Picture]]
    deliver: Callable[[Picture], None]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class FrameQueue:
    """Each frame is a SELECT in a snapshot of its own tic. Frames are delivered in order, on this thread.

    There is a connection for each core, unless `connections` says otherwise. With fewer than two, and in
    the Python engine, a frame is delivered as soon as it is asked for.

    On a server, pinning a snapshot to a tic takes more round trips. So there a queue that need not be
    `exact` shows the game as it is when the request arrives.
    """

    def __init__(self, frames: FrameSource, connections: int | None = None, *, exact: bool = True) -> None:
        self._frames = frames
        self._jobs: deque[_Job] = deque()
        self._threads = ThreadPoolExecutor(max(frames.lanes, _SERVER_CONNECTIONS))
        self._last = frames.blank
        engine = frames.engine
        self._is_pinned = exact or not (isinstance(engine, FirebirdEngine) and engine.database.is_remote)
        if self._is_pinned:
            count = min(_cores() if connections is None else connections, frames.lanes)
        else:
            count = min(_SERVER_CONNECTIONS, frames.lanes)
        self._idle: list[Engine] = []
        if count > 1:
            self._idle = [other for _ in range(count) if (other := connect_again(engine))]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def would_wait(self, tic: int) -> bool:
        """Whether `put`, with the game at this tic, would first wait for an earlier frame."""
        return self._is_busy(tic % self._frames.lanes) or (bool(self._jobs) and not self._idle)

    def put(self, deliver: Callable[[Picture], None], player: int | None = None) -> None:
        """Commit the game as it stands, and start on its frame. First waits for a free connection."""
        query = self._frames.query(player)
        if not self._has_connections:
            deliver(query(self._frames.engine)())
            return
        self._frames.engine.commit()
        if not self._idle:
            self._deliver_oldest()
        engine = self._idle[-1]
        lane = self._pin(engine) if self._is_pinned else None
        self._idle.remove(engine)
        self._jobs.append(_Job(engine, lane, self._threads.submit(self._run, query, engine), deliver))

    def offer(self, deliver: Callable[[Picture], None]) -> bool:
        """`put`, if the game has a view just now."""
        # On the game's own connection, trying the frame saves the call that would ask.
        if self._has_connections and not self._frames.has_view():
            return False
        try:
            self.put(deliver)
        except ProgramError as error:
            if not self._frames.means_no_view(error):
                raise
            return False
        return True

    def deliver_within(self, seconds: float) -> bool:
        """Deliver the oldest frame if it is done by then."""
        if not (self._jobs and wait([self._jobs[0].painter], seconds).done):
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

    @property
    def _has_connections(self) -> bool:
        return bool(self._idle or self._jobs)

    def _is_busy(self, lane: int) -> bool:
        return any(job.lane == lane for job in self._jobs)

    def _pin(self, engine: Engine) -> int:
        """Take the transaction's snapshot, as its first statement does. Returns the frame's lane."""
        lane = self._frames.clock(engine) % self._frames.lanes
        if self._is_busy(lane):
            # Both frames would write the same row. Wait, and take a snapshot that has the first one's write.
            self.drain()
            engine.commit()
            self._frames.clock(engine)
        return lane

    def _run(self, query: FrameQuery, engine: Engine) -> Callable[[], Picture]:
        try:
            paint = query(engine)
        except (DatabaseError, ProgramError) as error:
            if self._is_pinned or not self._was_overtaken(error):
                raise
            return lambda: self._last
        engine.commit()
        return paint

    def _was_overtaken(self, error: DatabaseError | ProgramError) -> bool:
        """Whether another frame had the lane, or the view was gone by the time that the frame began."""
        if isinstance(error, DatabaseError):
            return error.is_conflict
        return error.kind == DuplicateRowError.__name__ or self._frames.means_no_view(error)

    def _deliver_oldest(self) -> None:
        paint = self._jobs[0].painter.result()
        job = self._jobs.popleft()
        self._idle.append(job.engine)
        self._last = paint()
        job.deliver(self._last)
