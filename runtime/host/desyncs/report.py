"""Says what is known of a desync: what differs, whether the inputs do, and which lines wrote it."""

from __future__ import annotations

import linecache
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from doomc.runtime.differential.compare import MOST_DIFFERENCES

from ..protocol import C, S
from ..recordings.recording import Extras
from .records import Desync
from .sides import PlayedSide, Side
from .tic_tracer import Findings, Place, TicTracer, Write

MOST_CALLERS = 5
MOST_WRITES = 5


class TracedSide(Generic[C, S]):
    """A side that is played, and what it was seen to write in the tic that differs."""

    def __init__(self, side: PlayedSide[C, S], tic: int) -> None:
        self.name, self.inspector, self.timeline = side.name, side.inspector, side.timeline
        self.tracer = TicTracer(side.inspector, side.timeline, tic)
        self.findings: Findings = {}


class DesyncReport(Generic[C, S]):
    """Runs the tic again on each side that is played. The tested side is the last of `traced`."""

    def __init__(self, expected: Side, tested: PlayedSide[C, S], desync: Desync) -> None:
        self.expected, self.desync = expected, desync
        self._names = expected.name, tested.name
        self._inspector = inspector = tested.inspector
        self._blamed = next((each for each in desync.differences if inspector.watched(each)), None)
        self._watched = self._blamed and inspector.watched(self._blamed)
        self.traced: list[TracedSide[C, S]] = [
            TracedSide(side, desync.tic) for side in (expected, tested) if isinstance(side, PlayedSide)
        ]
        for side in self.traced:
            side.findings = side.tracer.examine(self._watched)

    def lines(self) -> Iterator[str]:
        yield from (f"  {line}" for line in self._state_lines())
        yield from self._input_lines()
        yield from self.cause_lines()

    def cause_lines(self) -> Iterable[str]:
        """The lines that set the first field that differs."""
        if self._blamed and self._watched:
            for side in self.traced:
                yield from write_lines(
                    side.name, self._inspector.title(self._blamed), side.findings[self._watched]
                )

    def debug(self) -> None:
        """Enter pdb at the likeliest cause."""
        tested = self.traced[-1]
        tested.tracer.debug(tested.findings[self._watched] if self._watched else ())

    def _state_lines(self) -> Iterator[str]:
        if self.desync.raised:
            yield "{} raised {}".format(*self.desync.raised)
        first, second = self._names
        for each in self.desync.differences[:MOST_DIFFERENCES]:
            title = self._inspector.title(each)
            if each.field is None:
                yield f"{title}: only {second if each.values[0] is None else first} has it"
            else:
                left, right = (value or "nothing" for value in each.values)
                yield f"{title}: {first} has {left}, {second} has {right}"
        if (more := len(self.desync.differences) - MOST_DIFFERENCES) > 0:
            yield f"and {more} more"

    def _input_lines(self) -> Iterator[str]:
        for side in self.traced:
            if self.desync.tic in side.timeline.strayed:
                yield (
                    f"By this tic, the game that made {side.name} was no longer what its inputs give:"
                    " something else had changed it since its last snapshot"
                )
        one, other = self.traced[0].timeline.recording, self.traced[-1].timeline.recording
        for tic in range(min(self.desync.tic, one.last, other.last) + 1):
            if (one.commands[tic], one.extras.get(tic)) != (other.commands[tic], other.extras.get(tic)):
                yield f"The inputs first differ at tic {tic}:"
                for side in self.traced:
                    recording = side.timeline.recording
                    edits, leavers = recording.extras.get(tic, Extras())
                    inputs = [
                        *recording.commands_of(tic),
                        *edits,
                        *(f"player {each} leaves" for each in leavers),
                    ]
                    yield f"  {side.name}: {', '.join(map(str, inputs)) or 'a game begins'}"
                return


def write_lines(side: str, title: str, writes: Sequence[Write]) -> Iterator[str]:
    yield f"In {side}, " + (f"{title} is set by:" if writes else f"this tic leaves {title} alone")
    for write in writes[:MOST_WRITES]:
        yield from stack_lines(write)


def stack_lines(write: Write) -> Iterator[str]:
    for place in write.stack[:1]:
        yield f"  {_where(place)}"
        yield f"      {linecache.getline(place.file, place.line).strip()}"
    for place in write.stack[1 : 1 + MOST_CALLERS]:
        yield f"    from {_where(place)}"


def _where(place: Place) -> str:
    alias = f" ({place.aliases[0]})" if place.aliases else ""
    return f"{place.file}:{place.line} in {place.function}{alias}"
