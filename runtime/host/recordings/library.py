"""Where recordings live: automatic ones, which are pruned, and kept ones, which never are."""

from __future__ import annotations

import contextlib
import fcntl
import itertools
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import platformdirs

from doomc.runtime.storage.atomic import create_atomically

from ..errors import MIB, BadFileError
from .log import SUFFIX, is_recording, read_log

AUTOMATIC_BYTES = 256 * MIB
LATEST = "last"
T = TypeVar("T")
# Commands take a demo wherever they take a recording, so a recording must not hide one.
_DEMO_SUFFIX = ".lmp"
_DEMO_LUMP = re.compile(r"(?i)demo\d")


class Summary(NamedTuple):
    name: str
    is_kept: bool
    game: str
    files: tuple[str, ...]
    started: str
    tics: int
    length: str
    """In minutes and seconds."""
    size: int


def kept_folder() -> Path:
    return platformdirs.user_data_path("doomc") / "recordings"


def automatic_folder() -> Path:
    return kept_folder() / "automatic"


def listed(folder: Path) -> list[Path]:
    """Oldest first. One that another process has just pruned is left out."""
    dated = []
    for path in folder.glob(f"*{SUFFIX}"):
        with contextlib.suppress(FileNotFoundError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated)]


def summaries(warn: Callable[[str], None]) -> Iterator[Summary]:
    """Oldest first, with the kept ones last. One that can't be read is passed over with a warning."""
    for folder in (automatic_folder(), kept_folder()):
        for path in listed(folder):
            try:
                found, size = read_log(path), path.stat().st_size
                started = time.strftime("%Y-%m-%d %H:%M", time.localtime(found.origin.started_at))
            except (BadFileError, OSError, OverflowError, ValueError) as error:
                warn(str(error))
                continue
            identity, length = (
                found.origin.identity,
                "{}:{:02}".format(*divmod(found.last // found.tic_rate, 60)),
            )
            yield Summary(
                path.stem,
                folder == kept_folder(),
                identity.game,
                identity.names,
                started,
                found.last,
                length,
                size,
            )


def find(name: str) -> Path | None:
    """A recording by its path, by its name in the library, or as `last`. A file of that name comes first."""
    places = [Path(name), Path(name + SUFFIX)]
    with contextlib.suppress(OSError, ValueError):
        if places[0].is_file() or Path(name + _DEMO_SUFFIX).is_file():
            return places[0] if is_recording(places[0]) else None
    if name == LATEST:
        if not (played := listed(automatic_folder())):
            raise BadFileError("no game has been recorded yet")
        return played[-1]
    if "/" not in name:
        places += [
            folder / (name.removesuffix(SUFFIX) + SUFFIX) for folder in (kept_folder(), automatic_folder())
        ]
    return next(filter(is_recording, places), None)


def create_numbered(wanted: Path, create: Callable[[Path], T]) -> T:
    """Make a file under this name or, while `create` finds one there, as NAME-2, NAME-3 and so on."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        with contextlib.suppress(FileExistsError):
            return create(wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}"))
    raise AssertionError


def name_for_now() -> str:
    return time.strftime("%Y%m%d-%H%M%S")


def keep(path: Path, name: str | None = None) -> Path:
    """Copy a recording to where it won't be pruned: into the library, or to a path. Nothing is replaced."""
    if name is None:
        return create_numbered(kept_folder() / path.with_suffix(SUFFIX).name, lambda new: _copy(path, new))
    if name == LATEST or not name.strip() or _DEMO_LUMP.fullmatch(name):
        raise BadFileError(f"a recording can't be called '{name}'")
    if "/" in name or name.endswith(SUFFIX):
        if Path(name).resolve().parent == automatic_folder().resolve():
            raise BadFileError(f"{name}: that folder is pruned")
        return _copy(path, Path(name))
    kept_folder().mkdir(parents=True, exist_ok=True)
    return _copy(path, kept_folder() / (name + SUFFIX))


def _copy(path: Path, copy: Path) -> Path:
    create_atomically(copy, path.read_bytes())
    return copy


def prune(limit: int = AUTOMATIC_BYTES) -> None:
    """Delete the oldest automatic recordings until they fit, but never the newest or one being written."""
    total = 0
    for age, path in enumerate(reversed(listed(automatic_folder()))):
        with contextlib.suppress(OSError), path.open("rb") as file:
            total += path.stat().st_size
            if age and total > limit:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                path.unlink()
