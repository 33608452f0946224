"""What commands print. Results go to stdout; progress and complaints go to stderr."""

from __future__ import annotations

import contextlib
import sys
import threading
import time
from collections.abc import Callable, Iterator

from doomc.runtime.escaping import escaped

# Where there is no terminal, work is mentioned only once it has taken this long.
QUIET_SECONDS = 1.0
REPORT_EVERY_SECONDS = 10.0


class Fault(Exception):
    """The command worked, and found something wrong: status 1."""


class UsageProblem(Exception):
    """The command can't be done as asked: status 2."""


def say(text: str) -> None:
    print(escaped(text), flush=True)


def warn(text: str) -> None:
    print(escaped(text), file=sys.stderr, flush=True)


@contextlib.contextmanager
def working(label: str) -> Iterator[None]:
    """Show that work of unknown length is going on."""
    if sys.stderr.isatty():
        with _bar(label, None):
            yield
        return
    notice = threading.Timer(QUIET_SECONDS, warn, [f"{label}..."])
    notice.daemon = True
    notice.start()
    try:
        yield
    finally:
        notice.cancel()


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Show work of known length. Call the result after each step."""
    if sys.stderr.isatty():
        with _bar(label, total) as advance:
            yield advance
        return
    done, reported = 0, time.monotonic()

    def count() -> None:
        nonlocal done, reported
        done += 1
        if time.monotonic() - reported >= REPORT_EVERY_SECONDS:
            reported = time.monotonic()
            warn(f"{label}: {done} of {total}")

    yield count


@contextlib.contextmanager
def _bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    from rich import progress as columns
    from rich.console import Console

    text = columns.TextColumn("{task.description}", markup=False)
    layout = (
        (columns.SpinnerColumn(), text, columns.TimeElapsedColumn())
        if total is None
        else (text, columns.BarColumn(), columns.MofNCompleteColumn(), columns.TimeRemainingColumn())
    )
    with columns.Progress(
        *layout,
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=5,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(escaped(label), total=total)
        yield lambda: bar.advance(task)
