"""Drivers for a recording: one that shows it, and one that plays on from a tic of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doomc.runtime.doom.display import Status
from doomc.runtime.doom.recordings import DoomRecording
from doomc.runtime.doom.session import Command, DoomSession
from doomc.runtime.engines.base import ProgramError

from ..errors import BadFileError
from ..recordings.timeline import SNAPSHOT_TICS, Timeline
from .driver import Driver

if TYPE_CHECKING:
    from .loop import Game


class Replay(Driver):
    """Starts at `tic`, and stands still at the end. `standing_at` is the tic that the session is at now."""

    is_played = False

    def __init__(self, recording: DoomRecording, tic: int = 0, *, standing_at: int | None = None) -> None:
        self.recording = recording
        self._first, self._standing_at = tic, standing_at

    @property
    def position(self) -> int:
        assert self._timeline.position is not None
        return self._timeline.position

    def start(self, session: DoomSession) -> None:
        self._timeline = Timeline(session, self.recording)
        self._timeline.position = self._standing_at
        self._timeline.seek(self._first)

    def go_to(self, game: Game, tic: int) -> None:
        game.screen.view.finish()
        self._timeline.interval = SNAPSHOT_TICS
        self._timeline.seek(tic)
        game.refresh()

    def commands(self, game: Game) -> Sequence[Command] | None:
        tic = self.position + 1
        if tic > self.recording.last:
            game.hold()
        elif tic in self.recording.beginnings:
            self.go_to(game, tic)
        else:
            return self.recording.commands_of(tic)
        return None

    def run(self, game: Game, commands: Sequence[Command]) -> Status:
        if self.position + 1 in self.recording.snapshots:
            game.screen.view.finish()  # The replay may have strayed, and then the snapshot is loaded.
        self._timeline.interval = None  # A snapshot taken here would hold up the picture.
        tic = self.position + 1
        try:
            self._timeline.seek(tic)
        except ProgramError as error:  # Not one to undo and try again: it would only fail again.
            raise BadFileError(
                f"{self.recording.name}: tic {tic} fails: {error.kind}: {error.message}"
            ) from error
        return game.read_status()


class TakeOver(Driver):
    """The console's player plays on from the tic that the session is at. Any others stand still."""

    def __init__(self, recording: DoomRecording, tic: int) -> None:
        self.recording, self.tic = recording, tic
