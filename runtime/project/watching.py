"""Runs a command again whenever its source changes."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from doomc.cli.terminal import UsageProblem, warn

_SETTLE_MILLISECONDS = 200


def keep_running(words: Sequence[str], sources: Sequence[Path]) -> None:
    """Until Ctrl-C. Each run is a process of its own, so that every module is imported anew."""
    import watchfiles

    if missing := next((source for source in sources if not source.exists()), None):
        raise UsageProblem(f"{missing} does not exist")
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
            _run(words)
            warn(f"Watching {', '.join(map(str, sources))}. Ctrl-C ends it.")


def _run(words: Sequence[str]) -> None:
    # -P keeps the current folder's files from hiding modules, and its own session keeps Ctrl-C for us.
    command = [sys.executable, "-B", "-P", "-m", __package__ or "", *words]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True) as child:
        try:
            child.wait()
        except BaseException:
            child.terminate()
            child.wait()
            raise
