"""What makes any tic of a recording quick to reach, kept in the cache.

That is a snapshot every few tics, and for each level a database with the level already built, since
building one takes longer than all the rest.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from doomc.codegen.build import Build
from doomc.runtime.engines.empty_databases import write_database
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database
from doomc.runtime.storage import cache
from doomc.runtime.storage.cache import cache_folder

from .. import saves
from ..database import database_identity, open_session, scratch_file
from ..errors import MIB
from ..protocol import C, Game, S
from ..saves.packing import level_of
from .recording import Recording, Snapshot
from .timeline import SNAPSHOT_TICS, Timeline

INDEX_BYTES = 2048 * MIB
_CHECKSUM_BYTES = 4


class IndexedTimeline(Timeline[C, S]):
    """Works in a private database, and changes to another when a seek goes to another level."""

    def __init__(self, game: Game[C, S], build: Build, recording: Recording[C, S], digest: str) -> None:
        """`digest` identifies the recording's contents."""
        super().__init__(game.attach(PythonEngine(game.program)), recording)
        self._game, self._build = game, build
        self._home = cache_folder() / "indexes"
        loaded = database_identity(build, game)
        self._levels = self._home / loaded
        self._snapshots = self._home / hashlib.sha256(f"{loaded} {digest}".encode()).hexdigest()[:24]
        for folder in (self._levels, self._snapshots):
            os.utime(cache.ensure_folder(folder))
        self._tics = {int(path.name) for path in self._snapshots.iterdir() if path.name.isdecimal()}
        self._has_grown = False
        self._database = contextlib.ExitStack()

    def index(self, advance: Callable[[], None] = lambda: None) -> None:
        """Make whatever is missing."""
        for tic in range(0, self.recording.last + 1, SNAPSHOT_TICS):
            if tic not in self._tics and tic not in self.recording.snapshots:
                self.seek(tic, advance)
        self.seek(0)
        for snapshot in (*self.recording.snapshots.values(), *filter(None, map(self._taken_at, self._tics))):
            self._keep_level(level_of(snapshot.packed, self.recording.name))

    def discard_database(self) -> None:
        """The next seek starts from a fresh copy."""
        self._database.close()
        self.session = self._game.attach(PythonEngine(self._game.program))
        self.position = None

    def close(self) -> None:
        self.discard_database()
        if self._has_grown:
            cache.prune(self._home, most_bytes=INDEX_BYTES, in_use=(self._levels, self._snapshots))

    def _start_for(self, tic: int) -> int:
        while (start := super()._start_for(tic)) in self._tics and self._taken_at(start) is None:
            self._tics.remove(start)
        return start

    def _start(self, settings: S) -> None:
        self._open(self._game.level_of(settings))
        super()._start(settings)

    def _restore(self, state: saves.GameState[S]) -> None:
        self._open(state.map)
        super()._restore(state)

    def _taken_tics(self) -> Iterable[int]:
        return self._tics

    def _taken_at(self, tic: int) -> Snapshot | None:
        if (data := cache.read_entry(self._snapshots / str(tic))) is None:
            return None
        return Snapshot(int.from_bytes(data[:_CHECKSUM_BYTES], "big"), data[_CHECKSUM_BYTES:])

    def _keep(self, tic: int, snapshot: Snapshot) -> None:
        if (level := self.session.level()) is not None:
            self._keep_level(level)
        self._store(
            self._snapshots / str(tic), snapshot.checksum.to_bytes(_CHECKSUM_BYTES, "big") + snapshot.packed
        )
        self._tics.add(tic)

    def _open(self, name: str) -> None:
        if isinstance(self.session.engine, FirebirdEngine) and self.session.level() == name:
            return
        self.discard_database()
        copy = self._database.enter_context(scratch_file())
        write_database(copy, cache.read_entry(self._level_file(name)) or self._make_level(name))
        database = self._database.enter_context(Database.open(copy))
        engine = FirebirdEngine(self._build, database)
        self.session = self._game.attach(engine)

    def _level_file(self, name: str) -> Path:
        """The name may come from a stranger's recording, so it is not used as a path."""
        return self._levels / hashlib.sha256(ascii(name).encode()).hexdigest()[:24]

    def _keep_level(self, name: str) -> None:
        if not self._level_file(name).is_file():
            self._make_level(name)

    def _make_level(self, name: str) -> bytes:
        with open_session(self._game, self._build) as session:
            assert isinstance(session.engine, FirebirdEngine)
            session.build_level(name)
            session.engine.commit()
            session.engine.close()
            data = Path(session.engine.database.location).read_bytes()
        self._store(self._level_file(name), data)
        return data

    def _store(self, path: Path, data: bytes) -> None:
        cache.write_entry(path, data)
        self._has_grown = True
