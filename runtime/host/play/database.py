"""The database that a game is played in.

Unless the player names one, it is a private copy of a cached database that already holds the
program, the game's tables and its graphics. So a second start is quick, games run side by side,
and a game that is killed damages nothing.
"""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from doomc.codegen.build import Build
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.deploy import deploy
from doomc.runtime.doom.files import BadFileError, GameFiles
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.doom.program import interface_of
from doomc.runtime.doom.session import DoomSession
from doomc.runtime.doom.stored_game import holds_game, refuse_other_uses
from doomc.runtime.engines.builds import open_empty_database
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database, cache_folder
from doomc.runtime.storage import cache
from doomc.runtime.storage.drafts import draft_folder

KEPT_GAMES = 6


@contextlib.contextmanager
def open_session(
    program: Program,
    build: Build,
    files: GameFiles,
    location: str | None = None,
    *,
    resume: bool = False,
    replace: bool = False,
) -> Iterator[DoomSession]:
    """A session with the game loaded or, to `resume`, with the game that `location` holds.

    Raises `BadFileError` if that holds a game which it is not to resume or `replace`, or other things.
    """
    with contextlib.ExitStack() as stack:
        if location is None:
            folder = cache_folder() / "games"
            copy = stack.enter_context(scratch_file())
            session = _from_cache(
                folder / f"{database_identity(build, files)}.fdb", copy, program, build, files
            )
            cache.prune(folder, most_entries=KEPT_GAMES)
        else:
            session = _loaded(program, build, files, location, resume=resume, replace=replace)
        with session.engine:
            yield session


def _from_cache(cached: Path, copy: Path, program: Program, build: Build, files: GameFiles) -> DoomSession:
    def loaded() -> bytes:
        open_empty_database(program, build, copy).close()
        _loaded(program, build, files, str(copy)).engine.close()
        return copy.read_bytes()

    copy.write_bytes(cache.cached(cached, loaded))
    return DoomGame(program, files).attach(FirebirdEngine(program, build, Database.open(copy)))


def _loaded(
    program: Program,
    build: Build,
    files: GameFiles,
    location: str,
    *,
    resume: bool = False,
    replace: bool = False,
) -> DoomSession:
    with contextlib.ExitStack() as on_failure:
        database = on_failure.enter_context(Database.open(location, create=not resume, durable=False))
        _check(program, database, build, resume=resume, replace=replace)
        deploy(database, build)
        game, engine = DoomGame(program, files), FirebirdEngine(program, build, database)
        session = game.resume(engine, location) if resume else game.load(engine, graphics=True)
        database.expect_answers()
        database.commit()
        on_failure.pop_all()
    return session


def _check(program: Program, database: Database, build: Build, *, resume: bool, replace: bool) -> None:
    is_played = holds_game(interface_of(program), database)
    if resume and not is_played:
        raise BadFileError(f"{database.location} has no game to resume")
    if is_played and not (resume or replace):
        raise BadFileError(
            f"{database.location} holds a game: add --replace to end it, or go on with `doomc play --resume`"
        )
    refuse_other_uses(database, build)


@contextlib.contextmanager
def scratch_file() -> Iterator[Path]:
    """A path for a private database. If this process is killed, a later one clears it away."""
    with draft_folder(cache_folder()) as folder:
        yield folder / "game.fdb"


def database_identity(build: Build, files: GameFiles) -> str:
    """Of all that decides a cached database's contents: the code that loads it, too."""
    digest = hashlib.sha256(ascii((build.digest, files.wads.digest, files.edition, files.changes)).encode())
    for path in sorted(Path(__file__).parents[2].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:24]
