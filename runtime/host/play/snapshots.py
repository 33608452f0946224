"""Takes snapshots on another connection, while the game goes on."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic

from doomc.runtime.engines.base import Engine

from ..database import connect_again
from ..protocol import C, S, Session
from ..recordings.recording import Snapshot
from ..recordings.timeline import take_snapshot


class Snapshotter(Generic[C, S]):
    """Takes one at a time. The Python engine has no second connection, so there it is taken at once."""

    def __init__(self, session: Session[C, S]) -> None:
        self._session = session
        self._engine: Engine | None = None
        self._thread = ThreadPoolExecutor(1, "snapshot")

    def take(self, game_tic: int) -> Future[Snapshot] | None:
        """Of the game as it is committed. None if that is no longer this tic of it."""
        self._engine = self._engine or connect_again(self._session.engine)
        if self._engine is None:
            taken = self._thread.submit(_take, self._session)
            taken.exception()  # Waits for it.
            return taken
        second = self._session.game.attach(self._engine, self._session.settings)
        if second.clock() != game_tic:  # This first statement fixes what the transaction sees.
            self._engine.commit()
            return None
        return self._thread.submit(_take, second)

    def close(self) -> None:
        self._thread.shutdown()
        if self._engine is not None:
            self._engine.close()


def _take(session: Session[C, S]) -> Snapshot:
    try:
        return take_snapshot(session)
    finally:
        session.engine.commit()
