"""Writing a file so that it is either as it was or wholly new, even if the process is killed."""

from __future__ import annotations

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from .drafts import draft_folder

_NEW_FILE_MODE = 0o666


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """A `durable` file also survives a crash of the machine."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "not an ordinary file", str(path))
    path = path.resolve()  # A link is followed, not replaced.
    with _drafted(path, data, durable) as draft:
        draft.replace(path)


def create_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """The same for a new file. Raises `FileExistsError` if the name is taken."""
    with _drafted(path, data, durable) as draft:
        try:
            path.hardlink_to(draft)
        except OSError as error:
            if error.errno not in (errno.EPERM, errno.EOPNOTSUPP):  # The file system has no hard links.
                raise
            path.touch(exist_ok=False)
            draft.replace(path)


@contextlib.contextmanager
def _drafted(path: Path, data: bytes, durable: bool) -> Iterator[Path]:
    """Where it can, the file gets a name only once it is written, so that a kill leaves nothing behind."""
    try:
        with contextlib.ExitStack() as stack:
            if unnamed := _unnamed_file(path.parent):
                _fill(stack.enter_context(unnamed), data, durable)
            draft = stack.enter_context(draft_folder(path.parent)) / "draft"
            if unnamed:
                # Only with a folder's descriptor does Python follow the link; an absolute path ignores it.
                os.link(f"/proc/self/fd/{unnamed.fileno()}", draft, src_dir_fd=unnamed.fileno())
            else:
                with draft.open("xb") as file:
                    _fill(file, data, durable)
            yield draft
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _unnamed_file(folder: Path) -> BinaryIO | None:
    """Only Linux has these, and not on every file system."""
    if hasattr(os, "O_TMPFILE") and Path("/proc/self/fd").is_dir():
        with contextlib.suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, _NEW_FILE_MODE), "wb")
    return None


def _fill(file: BinaryIO, data: bytes, durable: bool) -> None:
    file.write(data)
    file.flush()
    if durable:
        os.fsync(file.fileno())
