"""Takes snapshots on another connection, while the game goes on."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor

from doomc.runtime.doom.session import DoomSession
from doomc.runtime.engines.base import Engine
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database

from ..recordings.recording import Snapshot
from ..recordings.timeline import take_snapshot


class Snapshotter:
    """Takes one at a time. The Python reference has no second connection, so there it is taken at once."""

    def __init__(self, session: DoomSession) -> None:
        self._session = session
        self._engine: Engine | None = None
        self._thread = ThreadPoolExecutor(1, "snapshot")

    def take(self, game_tic: int) -> Future[Snapshot] | None:
        """Of the game as it is committed, unless that is no longer this tic of it."""
        own = self._session.engine
        if not isinstance(own, FirebirdEngine):
            taken = self._thread.submit(_take, self._session)
            taken.exception()
            return taken
        if self._engine is None:
            database = Database.open(own.database.location, durable=False)
            database.expect_answers()
            self._engine = FirebirdEngine(own.program, own.build, database)
        # The first statement fixes what its transaction sees.
        if self._engine.state("Game")["tic"] != game_tic:
            self._engine.commit()
            return None
        return self._thread.submit(_take, self._session.game.attach(self._engine, self._session.settings))

    def close(self) -> None:
        self._thread.shutdown()
        if self._engine is not None:
            self._engine.close()


def _take(session: DoomSession) -> Snapshot:
    try:
        return take_snapshot(session)
    finally:
        session.engine.commit()
