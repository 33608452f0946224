"""Replays a recording with no window, as fast as it goes."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, Protocol

from ..protocol import C, S, Session
from .recording import Recording
from .timeline import Timeline


class Output(Protocol):
    """Something that a replay writes as it goes."""

    def record(self, tic: int, *, afresh: bool) -> None:
        """Called with the session at each tic. `afresh`, if a game begins with it."""

    def flush(self) -> None:
        """Finish whatever still reads the game on other connections."""


class BatchReplay(Generic[C, S]):
    """Once made, it stands at its `first` tic: 0, or that of a save of the recording's first game."""

    def __init__(self, session: Session[C, S], recording: Recording[C, S], save: Path | None = None) -> None:
        self.timeline = Timeline(session, recording, None)
        self.first = self.timeline.resume(save) if save else 0
        self.timeline.seek(self.first)

    def run(self, outputs: Sequence[Output], advance: Callable[[], None]) -> float:
        """Returns the seconds that it took."""
        recording, started = self.timeline.recording, time.perf_counter()
        for tic in self.timeline.play():
            for output in outputs:
                output.record(tic, afresh=tic in recording.beginnings)
                # The next tic may restore its snapshot, and no frame may be under way then.
                if tic + 1 in recording.snapshots or tic == recording.last:
                    output.flush()
            advance()
        return time.perf_counter() - started
