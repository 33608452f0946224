"""Folders for work in progress, which a later run clears away if their process was killed."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

_PREFIX = ".doomc-draft-"
_LOCKED_WITHIN_SECONDS = 60


@contextlib.contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """It is locked while this process lives, which tells it from one that was abandoned."""
    remove_abandoned_drafts(parent)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent, ignore_cleanup_errors=True) as name,
        _opened(Path(name)) as descriptor,
    ):
        with contextlib.suppress(OSError):  # Where there are no locks, no draft is taken for abandoned.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield Path(name)


def remove_abandoned_drafts(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError), _opened(folder) as descriptor:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # A new, empty one may be about to be locked.
            if any(folder.iterdir()) or time.time() - folder.stat().st_mtime > _LOCKED_WITHIN_SECONDS:
                shutil.rmtree(folder)


def publish(draft: Path, path: Path) -> None:
    """Give a finished file its name, for good, unless another process has taken that name meanwhile."""
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        return
    except OSError as error:
        if error.errno not in (errno.EPERM, errno.EOPNOTSUPP):  # The file system has no hard links.
            raise
        if not path.exists():
            draft.rename(path)
    with contextlib.suppress(OSError), _opened(path.parent) as descriptor:
        os.fsync(descriptor)


@contextlib.contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
