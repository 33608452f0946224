"""The thread that runs SQL.

Firebird recurses on the caller's stack, unguarded, so that stack must be deep. And Python hears
Ctrl-C only on the main thread, between bytecodes, so that thread must not be the one inside Firebird.

A thread that has been inside the engine never ends, but waits to be used again. Its end would run the
engine's thread-local destructors, and if Firebird is shutting down just then, they crash the process.
Joining it would not help: Python's `join` returns before they run.
"""

from __future__ import annotations

import os
import queue
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from .errors import DatabaseError

T = TypeVar("T")

STACK_BYTES = 256 << 20
CANCEL_EVERY_SECONDS = 0.05
ABORT_AFTER_SECONDS = 3

_starting = threading.Lock()


class _Job:
    __slots__ = ("arguments", "done", "error", "function", "is_abandoned", "result")

    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.function = function
        self.arguments = arguments
        self.result: Any = None
        self.error: BaseException | None = None
        self.is_abandoned = False
        self.done = threading.Lock()  # A bare lock is the quickest way to wake a thread.
        self.done.acquire()


class _Thread:
    def __init__(self) -> None:
        self.jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self.running: _Job | None = None
        with _starting:
            usual = threading.stack_size(STACK_BYTES)
            try:
                threading.Thread(target=self._serve, name="firebird", daemon=True).start()
            finally:
                threading.stack_size(usual)

    def _serve(self) -> None:
        while True:
            self._do(self.jobs.get())

    def _do(self, job: _Job) -> None:
        self.running = job
        try:
            if not job.is_abandoned:
                job.result = job.function(*job.arguments)
        except BaseException as error:
            job.error = error
        self.running = None
        job.done.release()


_idle: list[_Thread] = []
os.register_at_fork(after_in_child=_idle.clear)


def _take_thread() -> _Thread:
    try:
        return _idle.pop()
    except IndexError:
        return _Thread()


def on_spare_thread(function: Callable[[], None]) -> None:
    """Call Firebird briefly, as to cancel a statement, without waiting for its worker."""
    thread, job = _take_thread(), _Job(function, ())
    thread.jobs.put(job)
    job.done.acquire()
    _idle.append(thread)
    if job.error is not None:
        raise job.error


class Worker:
    """Runs functions one at a time. `cancel` is called until an interrupted one returns.

    `abort` is called if that does not stop it, or when a function has taken `timeout_seconds` seconds.
    """

    def __init__(self) -> None:
        self.cancel: Callable[[], None] = lambda: None
        self.after_cancel: Callable[[], None] = lambda: None
        self.abort: Callable[[], None] = lambda: None
        self.timeout_seconds: float | None = None
        self._thread = _take_thread()
        self._is_stopped = False
        self._submitting = threading.RLock()

    def run(self, function: Callable[..., T], *arguments: Any, is_last: bool = False) -> T:
        job = _Job(function, arguments)
        try:
            with self._submitting:
                if is_refused := self._is_stopped:
                    job.error = DatabaseError("the database is closed")
                else:
                    self._is_stopped = is_last
                    self._thread.jobs.put(job)
            while not is_refused and not job.done.acquire(timeout=self.timeout_seconds or -1):
                self.abort()
        except BaseException:  # From a signal's handler.
            self._abandon(job)
            raise
        if is_last and not is_refused:
            _idle.append(self._thread)
        if job.error is not None:
            raise job.error
        result: T = job.result
        return result

    def stop(self) -> None:
        self.run(lambda: None, is_last=True)

    def _abandon(self, job: _Job) -> None:
        job.is_abandoned = True
        deadline = time.monotonic() + ABORT_AFTER_SECONDS
        while self._thread.running is job:
            try:
                if time.monotonic() > deadline:
                    self.abort()
                self.cancel()
                job.done.acquire(timeout=CANCEL_EVERY_SECONDS)
            except KeyboardInterrupt:  # Pressed again. Leaving now would let the statement run on.
                continue
        self.after_cancel()
