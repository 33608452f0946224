"""Bounds the time, memory and depth of one call in CPython, whose arguments may be huge."""

import gc
import resource
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

SPARE_BYTES = 256 << 20
DEEPEST = 990
MEMORY_USE = Path("/proc/self/statm")


class TooSlow(BaseException):
    """Not an `Exception`, so that it is not taken for the program's own."""


def _interrupt(*_: object) -> None:
    raise TooSlow


@contextmanager
def budget(seconds: float, *, memory: bool = True) -> Iterator[None]:
    """Leave `memory` unbounded if Firebird runs meanwhile."""
    with ExitStack() as undo:
        if gc.isenabled():  # An interruption inside the collector's callbacks would be printed, and lost.
            undo.callback(gc.enable)
            gc.disable()
        if threading.current_thread() is threading.main_thread():
            undo.callback(signal.signal, signal.SIGVTALRM, signal.signal(signal.SIGVTALRM, _interrupt))
            undo.callback(signal.setitimer, signal.ITIMER_VIRTUAL, 0)
            # It repeats, because Python ignores an exception that arrives in a finaliser.
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
        limits = resource.getrlimit(resource.RLIMIT_AS)
        if memory and limits[0] == resource.RLIM_INFINITY and MEMORY_USE.exists():
            used = int(MEMORY_USE.read_bytes().split()[0]) * resource.getpagesize()
            undo.callback(resource.setrlimit, resource.RLIMIT_AS, limits)
            resource.setrlimit(resource.RLIMIT_AS, (used + SPARE_BYTES, limits[1]))
        yield


@contextmanager
def limited_recursion() -> Iterator[None]:
    """CPython then runs out of stack before Firebird would."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(sum(1 for _ in traceback.walk_stack(None)) + DEEPEST)
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)
