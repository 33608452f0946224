"""The database that a game is played in.

Unless the player names one, it is a private copy of a cached database that already holds the
program and the game's data. So a second start is quick, games run side by side,
and a game that is killed damages nothing.
"""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from doomc.codegen.build import Build
from doomc.runtime.deploy import DeployError, deploy, loaded_games
from doomc.runtime.deploy.catalogue import Catalogue, Key
from doomc.runtime.deploy.registry import reader as registry
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.empty_databases import open_empty_database, write_database
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database
from doomc.runtime.storage import cache
from doomc.runtime.storage.cache import cache_folder
from doomc.runtime.storage.drafts import draft_folder

from .errors import BadFileError, quoted
from .protocol import C, Game, S, Session

_KEPT_BYTES = 256 << 20


@contextlib.contextmanager
def open_session(
    game: Game[C, S],
    build: Build,
    location: str | None = None,
    *,
    resume: bool = False,
    replace: bool = False,
) -> Iterator[Session[C, S]]:
    """A session with the game loaded or, to `resume`, with the game that `location` holds.

    Raises `BadFileError` if that database holds anything else, or a game and neither option is given.
    """
    with contextlib.ExitStack() as stack:
        if location is None:
            folder = cache_folder() / "games"
            copy = stack.enter_context(scratch_file())
            session = _from_cache(folder / f"{database_identity(build, game)}.fdb", copy, game, build)
            cache.prune(folder, most_bytes=_KEPT_BYTES)
        else:
            session = _loaded(game, build, location, resume=resume, replace=replace)
        with session.engine:
            yield session


def _from_cache(cached: Path, copy: Path, game: Game[C, S], build: Build) -> Session[C, S]:
    def loaded() -> bytes:
        open_empty_database(build, copy).close()
        _loaded(game, build, str(copy)).engine.close()
        return copy.read_bytes()

    write_database(copy, cache.cached(cached, loaded))
    return game.attach(FirebirdEngine(build, Database.open(copy)))


def _loaded(
    game: Game[C, S],
    build: Build,
    location: str,
    *,
    resume: bool = False,
    replace: bool = False,
) -> Session[C, S]:
    with contextlib.ExitStack() as on_failure:
        database = on_failure.enter_context(Database.open(location, create=not resume, durable=False))
        _refuse_to_overwrite(database, game, build, resume=resume, replace=replace)
        try:
            deploy(database, build)
        except DeployError as error:  # It may advise an option that only a load has.
            raise DeployError(
                f"{error}. Update it there with `doomc load` first, or name a new file"
            ) from error
        engine = FirebirdEngine(build, database)
        session = game.resume(engine, location) if resume else game.load(engine, graphics=True)
        database.expect_answers()
        database.commit()
        on_failure.pop_all()
    return session


def _refuse_to_overwrite(
    database: Database, game: Game[C, S], build: Build, *, resume: bool, replace: bool
) -> None:
    if resume and not game.is_started(database, build):
        problem, held = f"{database.location} has no game to resume", sorted(loaded_games(database))
        if held and not game.is_installed(database):
            problem += (
                f": it holds {quoted(held[0])}, not {quoted(game.identity.game)}. Give that with --source"
            )
        raise BadFileError(problem)
    if not (resume or replace) and game.is_started(database, build):
        raise BadFileError(
            f"{database.location} holds a game: add --replace to end it, or go on with `doomc play --resume`"
        )
    # A load that was killed may have left some of the build.
    ours = {registry.TABLE, registry.VIEW, *(Key.of(each.kind, each.name) for each in build.objects)}
    others = [key for key in Catalogue(database).marks.keys() - ours if key.kind != "index"]
    if others and not game.is_installed(database):
        example = min(others, key=lambda key: (key.kind != "table", key))
        raise BadFileError(
            f"{database.location} is in use for something else: it has the {example}."
            " Name a new file, or put the game there first with `doomc load`"
        )


def connect_again(engine: Engine) -> Engine | None:
    """Another connection to the same game, for another thread. None if it is not in Firebird."""
    if not isinstance(engine, FirebirdEngine):
        return None
    database = Database.open(engine.database.location, durable=False)
    database.expect_answers()
    return FirebirdEngine(engine.build, database)


@contextlib.contextmanager
def scratch_file() -> Iterator[Path]:
    """A path for a private database. If this process is killed, a later one clears it away."""
    with draft_folder(cache_folder()) as folder:
        yield folder / "game.fdb"


def database_identity(build: Build, game: Game[C, S]) -> str:
    """A digest of all that decides a cached database's contents, including the code that loads it."""
    digest = hashlib.sha256(ascii((build.digest, game.data_digest)).encode())
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:24]
