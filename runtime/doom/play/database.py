"""The database that a game is played in.

Unless the player names one, it is a private copy of a cached database that already holds the
program, the game's tables and its graphics. So a second start is quick, games run side by side,
and a game that is killed damages nothing.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from doomc.codegen.build import Build
from doomc.codegen.program import Program
from doomc.runtime.deploy import deploy
from doomc.runtime.firebird import Database, DatabaseError, cache_folder
from doomc.runtime.firebird_engine import FirebirdEngine

from ..files import GameFiles
from ..graphics import load_graphics
from ..session import Session

KEPT_GAMES = 6
ABANDONED_AFTER_SECONDS = 3600


def open_session(program: Program, build: Build, files: GameFiles, location: str | None = None) -> Session:
    """A session with the game loaded. The caller closes its engine."""
    if location is not None:
        return _loaded(program, build, files, location)
    cached = cache_folder() / "games" / f"{_identity(build, files)}.fdb"
    cached.parent.mkdir(exist_ok=True)
    try:
        return _copy_of(cached, program, build, files)
    except (FileNotFoundError, DatabaseError):  # Not made yet, or damaged by a crash of the machine.
        with _scratch_file(cached.parent) as draft:
            _loaded(program, build, files, str(draft)).engine.close()
            with draft.open("rb") as written:
                os.fsync(written.fileno())
            draft.replace(cached)
        _prune(cached.parent)
        return _copy_of(cached, program, build, files)


def _loaded(program: Program, build: Build, files: GameFiles, location: str) -> Session:
    with contextlib.ExitStack() as on_failure:
        database = on_failure.enter_context(Database.open(location, create=True, durable=False))
        deploy(database, build)
        session = Session(FirebirdEngine(program, build, database), files)
        load_graphics(session.engine, files, texels=False)
        database.commit()
        on_failure.pop_all()
    return session


def _copy_of(cached: Path, program: Program, build: Build, files: GameFiles) -> Session:
    # The copy loses its name once it is open, so nothing is left however the process ends.
    with _scratch_file(cached.parent) as copy:
        os.utime(cached)
        shutil.copyfile(cached, copy)
        database = Database.open(copy, durable=False)
    return Session(FirebirdEngine(program, build, database), files, load=False)


@contextlib.contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="scratch-", dir=folder) as scratch:
        yield Path(scratch, "doom.fdb")


def _identity(build: Build, files: GameFiles) -> str:
    """Of all that decides a cached database's contents: the code that loads it, too."""
    digest = hashlib.sha256(ascii((build.digest, files.wads.digest, files.edition, files.changes)).encode())
    for path in sorted(Path(__file__).parents[2].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:24]


def _prune(folder: Path) -> None:
    """Keep the games played most recently. Another process may be doing the same."""
    with contextlib.suppress(FileNotFoundError):
        for path in sorted(folder.glob("*.fdb"), key=lambda path: path.stat().st_mtime)[:-KEPT_GAMES]:
            path.unlink()
        for path in folder.glob("scratch-*"):
            if time.time() - path.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                shutil.rmtree(path, ignore_errors=True)
