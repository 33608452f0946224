"""Drivers for a recording: one that shows it, and one that plays on from a tic of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doomc.runtime.engines.base import ProgramError

from ..errors import BadFileError
from ..protocol import C, S, Session, Status
from ..recordings.recording import Recording
from ..recordings.timeline import SNAPSHOT_TICS, Timeline
from .drivers import Driver

if TYPE_CHECKING:
    from .loop import Loop


class Replay(Driver[C, S]):
    """Starts at `tic`, and stands still at the end. `standing_at` is the tic that the session is at now."""

    is_played = False

    def __init__(self, recording: Recording[C, S], tic: int = 0, *, standing_at: int | None = None) -> None:
        self.recording = recording
        self._first, self._standing_at = tic, standing_at

    @property
    def position(self) -> int:
        assert self._timeline.position is not None
        return self._timeline.position

    def start(self, session: Session[C, S]) -> None:
        self._timeline = Timeline(session, self.recording)
        self._timeline.position = self._standing_at
        self._timeline.seek(self._first)

    def go_to(self, loop: Loop[C, S], tic: int) -> None:
        loop.ui.view.finish()
        self._timeline.interval = SNAPSHOT_TICS
        self._timeline.seek(tic)
        loop.refresh()

    def commands(self, loop: Loop[C, S]) -> Sequence[C] | None:
        tic = self.position + 1
        if tic > self.recording.last:
            loop.hold()
        elif tic in self.recording.beginnings:
            self.go_to(loop, tic)
        else:
            return self.recording.commands_of(tic)
        return None

    def run(self, loop: Loop[C, S], commands: Sequence[C]) -> Status:
        tic = self.position + 1
        if tic in self.recording.snapshots:
            loop.ui.view.finish()  # If the replay has diverged, the snapshot is restored.
        self._timeline.interval = None  # A snapshot taken here would hold up the picture.
        try:
            self._timeline.seek(tic)
        except ProgramError as error:  # Dropping its edits and trying again would only fail again.
            raise BadFileError(
                f"{self.recording.name}: tic {tic} fails: {error.kind}: {error.message}"
            ) from error
        return loop.session.status()


class TakeOver(Driver[C, S]):
    """The console's player plays on from the tic that the session is at. Any others stand still."""

    def __init__(self, recording: Recording[C, S], tic: int) -> None:
        self.recording, self.tic = recording, tic
