"""Checks a replay against the snapshots of its recording."""

from __future__ import annotations

from functools import cached_property
from typing import Generic

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.python import PythonEngine

from ..errors import BadFileError
from ..protocol import C, Game, S, Session
from ..saves.packing import unpack
from .recording import Snapshot


class SnapshotChecker(Generic[C, S]):
    """The build that took a snapshot may compute checksums differently from this one.

    So where the stored checksum differs, the snapshot is restored in a spare session, for this build's.
    """

    def __init__(self, game: Game[C, S]) -> None:
        self._game = game

    def matches(self, checksum: int, snapshot: Snapshot) -> bool:
        if checksum == snapshot.checksum:
            return True
        try:
            self._spare.restore(unpack(self._game, snapshot.packed, "a snapshot", drop_unknown=True))
            return checksum == self._spare.checksum()
        except (BadFileError, ProgramError):
            return False

    @cached_property
    def _spare(self) -> Session[C, S]:
        return self._game.load(PythonEngine(self._game.program))
