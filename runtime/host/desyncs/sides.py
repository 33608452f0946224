"""The two things that a hunt compares: each a game being replayed, or a trace."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

import attrs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.files import BadFileError, GameFiles
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.recordings import DoomRecording
from doomc.runtime.engines.base import ProgramError

from ..recordings.timeline import Timeline
from .traces import Difference, TraceState, differences, read_trace

SNAPSHOT_TICS = 20 * 35
_OF_THE_LEVEL = {"mobj", "sector", "line", "sounds"}


class TraceSide:
    def __init__(self, name: str, path: Path) -> None:
        self.name, self.state = name, TraceState()
        self._path = path

    def follow(self) -> Iterator[None]:
        for tic, lines in enumerate(read_trace(self._path)):
            try:
                self.state.apply(lines)
            except ValueError as error:
                raise BadFileError(f"{self._path}, tic {tic}: {error}") from None
            yield

    def lacking(self) -> set[str]:
        """A trace that starts with no things is taken to be of the players alone."""
        first = next(read_trace(self._path))
        return set() if any(line.startswith("mobj") for line in first) else _OF_THE_LEVEL


class PlayedSide:
    """Replays in CPython, where each line can be watched."""

    def __init__(self, name: str, program: Program, files: GameFiles, recording: DoomRecording) -> None:
        self.name, self.state = name, TraceState()
        self._session = doom_session(program, files)
        self.timeline = Timeline(self._session, recording, SNAPSHOT_TICS)

    def follow(self, *, players_only: bool = False) -> Iterator[None]:
        tracer = Tracer(self._session.typed, players_only=players_only)
        for tic in self.timeline.play():
            text = tracer.record(tic, afresh=tic in self.timeline.recording.beginnings)
            self.state.apply(text.splitlines()[1:])
            yield


Side = TraceSide | PlayedSide


@attrs.frozen
class Desync:
    """The first tic that differs. If a side `raised` there, it is named, with its error."""

    tic: int
    differences: list[Difference]
    raised: tuple[str, ProgramError] | None = None


class Hunt:
    """`equal` counts the tics found equal so far, and `ended` names a side that ran out before the other."""

    def __init__(self, expected: Side, tested: PlayedSide, ignored: Collection[str] = ()) -> None:
        self.sides = expected, tested
        self.equal = 0
        self.ended: str | None = None
        self.desync: Desync | None = None
        self._ignored = {*ignored, *(expected.lacking() if isinstance(expected, TraceSide) else ())}

    def run(self) -> Iterator[int]:
        """Yield each tic that is equal."""
        expected, tested = self.sides
        runs = expected.follow(), tested.follow(players_only=self._ignored >= _OF_THE_LEVEL)
        while True:
            ended = []
            for side, run in zip(self.sides, runs, strict=True):
                try:
                    next(run)
                except StopIteration:
                    ended.append(side.name)
                except ProgramError as error:
                    self.desync = Desync(self.equal, [], (side.name, error))
                    return
            if ended:
                self.ended = ended[0] if len(ended) == 1 else None
                return
            if found := differences(expected.state, tested.state, self._ignored):
                self.desync = Desync(self.equal, found)
                return
            yield self.equal
            self.equal += 1
