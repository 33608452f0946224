"""The thread that runs SQL.

Firebird recurses on the caller's stack, unguarded, so that stack must be deep. And Python hears
Ctrl-C only on the main thread, between bytecodes, so that thread must not be the one inside Firebird.
"""

from __future__ import annotations

import queue
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

STACK_BYTES = 256 << 20
CANCEL_EVERY_SECONDS = 0.05
ABORT_AFTER_SECONDS = 3

_starting = threading.Lock()


class _Job:
    __slots__ = ("arguments", "done", "error", "finished", "function", "result", "unwanted")

    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.function = function
        self.arguments = arguments
        self.result: Any = None
        self.error: BaseException | None = None
        self.unwanted = False
        self.finished = False
        self.done = threading.Lock()  # A bare lock is the quickest way to wake a thread.
        self.done.acquire()


class Worker:
    """Runs functions one at a time. `cancel` is called until an interrupted one returns.

    `abort` is called if that is of no avail, or when a function has taken `patience` seconds.
    """

    def __init__(self) -> None:
        self.cancel: Callable[[], None] = lambda: None
        self.after_cancel: Callable[[], None] = lambda: None
        self.abort: Callable[[], None] = lambda: None
        self.patience: float | None = None
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._running: _Job | None = None
        with _starting:
            usual = threading.stack_size(STACK_BYTES)
            try:
                threading.Thread(target=self._serve, name="firebird", daemon=True).start()
            finally:
                threading.stack_size(usual)

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        job = _Job(function, arguments)
        try:
            self._jobs.put(job)
            while not job.done.acquire(timeout=self.patience or -1):
                self.abort()
        except BaseException:  # From a signal's handler.
            self._abandon(job)
            raise
        if job.error is not None:
            raise job.error
        result: T = job.result
        return result

    def stop(self) -> None:
        self._jobs.put(None)

    def _abandon(self, job: _Job) -> None:
        job.unwanted = True
        deadline = time.monotonic() + ABORT_AFTER_SECONDS
        while self._running is job and not job.finished:
            try:
                if time.monotonic() > deadline:
                    self.abort()
                self.cancel()
                job.done.acquire(timeout=CANCEL_EVERY_SECONDS)
            except KeyboardInterrupt:  # Pressed again. Leaving now would let the statement run on.
                continue
        self.after_cancel()

    def _serve(self) -> None:
        while (job := self._jobs.get()) is not None:
            self._running = job
            try:
                if not job.unwanted:
                    job.result = job.function(*job.arguments)
            except BaseException as error:
                job.error = error
            job.finished = True
            job.done.release()
