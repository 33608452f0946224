"""Files that doomc can make again. Each ends with a checksum, and one that fails it counts as missing."""

from __future__ import annotations

import atexit
import contextlib
import functools
import math
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Container
from pathlib import Path

import platformdirs

from .drafts import draft_folder

_CHECKSUM_BYTES = 4


@functools.cache
def cache_folder() -> Path:
    """Where doomc keeps what it can make again. With no writable home, a folder for this run."""
    folder = platformdirs.user_cache_path("doomc")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK | os.X_OK):
            return folder
    except OSError:
        pass
    folder = Path(tempfile.mkdtemp(prefix="doomc-cache-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def ensure_folder(path: Path) -> Path:
    """Make a folder within the cache, in place of anything else that has its name."""
    if not path.is_dir():
        if cache_folder() in path.parents:
            ensure_folder(path.parent)
            with contextlib.suppress(FileNotFoundError, IsADirectoryError):  # Another process was quicker.
                path.unlink()
        path.mkdir(parents=True, exist_ok=True)
    return path


def read_entry(path: Path) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        with path.open("rb") as file:
            data = file.read(max(os.fstat(file.fileno()).st_size - _CHECKSUM_BYTES, 0))
            if file.read() != _checksum(path, data):
                return None
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return data


def write_entry(path: Path, data: bytes) -> None:
    """It appears whole or not at all, so processes can share it. A full disk only loses the entry."""
    with contextlib.suppress(OSError), draft_folder(cache_folder()) as folder:
        with (folder / path.name).open("wb") as file:
            file.writelines([data, _checksum(path, data)])
        replace(folder / path.name, path)


def replace(draft: Path, path: Path) -> None:
    """Move a file into the cache, in place of whatever has its name."""
    ensure_folder(path.parent)
    shutil.rmtree(path, ignore_errors=True)  # Only a folder would resist the move.
    draft.replace(path)


def cached(path: Path, make: Callable[[], bytes]) -> bytes:
    data = read_entry(path)
    if data is None:
        write_entry(path, data := make())
    return data


def cached_among(folder: str, name: str, make: Callable[[], bytes], most_bytes: int) -> bytes:
    """The same for an entry of a folder of the cache, which keeps only so much.

    It is limited by size, so that a few small programs don't push out one that is slow to make.
    """
    path = cache_folder() / folder / name
    data = read_entry(path)
    if data is None:
        write_entry(path, data := make())
        prune(path.parent, most_bytes=most_bytes, in_use=(path,))
    return data


def prune(
    folder: Path,
    *,
    most_entries: float = math.inf,
    most_bytes: float = math.inf,
    in_use: Container[Path] = (),
) -> None:
    """Delete the entries used longest ago, beyond either limit. An entry is a file, or a folder of files.

    Another process may be doing the same.
    """
    total = 0
    with contextlib.suppress(OSError):
        newest_first = sorted(folder.iterdir(), key=lambda path: path.lstat().st_mtime, reverse=True)
        for count, path in enumerate(newest_first, 1):
            total += sum(each.lstat().st_size for each in (path.iterdir() if path.is_dir() else [path]))
            if (count > most_entries or total > most_bytes) and path not in in_use:
                shutil.rmtree(path, ignore_errors=True)
                path.unlink(missing_ok=True)


def _checksum(path: Path, data: bytes) -> bytes:
    """It covers the name, so that one entry can't pass for another."""
    name = os.fsencode(f"{path.parent.name}/{path.name}")
    return zlib.crc32(data, zlib.crc32(name)).to_bytes(_CHECKSUM_BYTES, "big")
