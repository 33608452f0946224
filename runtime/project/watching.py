"""Runs a command again whenever its source changes."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import watchfiles

from doomc.runtime.errors import BadRequestError

_SETTLE_MILLISECONDS = 200


def keep_running(arguments: Sequence[str], sources: Sequence[Path], waiting: Callable[[], None]) -> None:
    """Run Python with these arguments, now and after each edit, until Ctrl-C. `waiting` follows each run.

    Each run is a process of its own, so that every module is imported anew.
    """
    if missing := next((source for source in sources if not source.exists()), None):
        raise BadRequestError(f"{missing} does not exist")
    roots = [source.resolve() for source in sources]
    # An editor may save by replacing the file, and a lone file may import its neighbours.
    folders = {root if root.is_dir() else root.parent for root in roots}
    changes = watchfiles.watch(
        *folders,
        watch_filter=watchfiles.PythonFilter(extra_extensions=[".csv"]),
        recursive=any(root.is_dir() or root.name == "__init__.py" for root in roots),
        rust_timeout=_SETTLE_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # The first run waits until the watch has begun, so that an edit made during it is not missed.
    for turn, changed in enumerate(changes):
        if changed or not turn:
            _run(arguments)
            waiting()


def _run(arguments: Sequence[str]) -> None:
    # -P keeps the current folder's files from hiding modules, and its own session keeps Ctrl-C for us.
    command = [sys.executable, "-B", "-P", *arguments]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True) as child:
        try:
            child.wait()
        except BaseException:
            child.terminate()
            child.wait()
            raise
