"""Runs one tic again in CPython, line by line, to see which lines write some fields."""

from __future__ import annotations

import bdb
import contextlib
import copy
import pdb
import sys
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from doomc.runtime.engines.base import ProgramError

from ..protocol import C, S
from ..recordings.timeline import Timeline

if TYPE_CHECKING:
    from .inspector import Inspector

_LINE_EVENTS = ("line", "return")


class Watched(NamedTuple):
    """A field of a row, or with no `row` of a state, by the source's names."""

    table: str
    row: int | None
    field: str


class Place(NamedTuple):
    """A line being run."""

    file: str
    line: int
    function: str
    aliases: tuple[str, ...]
    step: int
    """It is the nth line that the tic runs."""


class Write(NamedTuple):
    """A change to a watched field. `stack` is innermost first."""

    stack: tuple[Place, ...]
    subject: str
    before: object
    after: object

    @property
    def step(self) -> int:
        return self.stack[0].step if self.stack else 1


Findings = dict[Watched, list[Write]]


class TicTracer(Generic[C, S]):
    """For a timeline on the Python engine."""

    def __init__(self, inspector: Inspector[C, S], timeline: Timeline[C, S], tic: int) -> None:
        self._inspector, self._timeline, self._tic = inspector, timeline, tic
        self._program = inspector.game.program
        self._files = {getattr(module, "__file__", None) for module in self._program.modules}

    def examine(self, watched: Watched | None) -> Findings:
        """The writes to this field, and to those that the game always has watched."""
        fields = dict.fromkeys([*self._inspector.always_watched, *filter(None, [watched])])
        findings: Findings = {field: [] for field in fields}
        readers = [self._reader(field) for field in fields]
        # A change is noticed after its line has run, so each frame stands for the last line that it began.
        begun: dict[FrameType, tuple[int, int]] = {}
        before: list[object] = []

        def notice(frame: FrameType, event: str, step: int) -> None:
            now = [read() for read in readers]
            if before and now != before:
                for field, old, new in zip(fields, before, now, strict=True):
                    if old != new:
                        findings[field].append(self._write(frame, begun, old, new))
            before[:] = now
            if event == "line":
                begun[frame] = frame.f_lineno, step
            else:
                begun.pop(frame, None)

        with contextlib.suppress(ProgramError):  # The caller has already heard of it.
            self._run(notice)
        return findings

    def debug(self, writes: Sequence[Write]) -> None:
        """Run the tic again, and enter pdb just before the first of these writes, or else at its start."""
        debugger, step = pdb.Pdb(), writes[0].step if writes else 1

        def stop(frame: FrameType, event: str, reached: int) -> object:
            if event == "line" and reached == step:
                debugger.set_trace(frame)
                debugger.dispatch_line(frame)
                return debugger.trace_dispatch
            return None

        try:
            self._run(stop)
        except ProgramError as error:
            if not isinstance(error.__cause__, bdb.BdbQuit):
                raise
        except bdb.BdbQuit:
            return

    def _run(self, observe: Callable[[FrameType, str, int], object]) -> None:
        """`observe` hears of each line of the game. If it returns a trace function, that takes over."""
        self._timeline.position = None
        if self._tic not in self._timeline.recording.beginnings:
            self._timeline.seek(self._tic - 1)
        step = 0

        def trace(frame: FrameType, event: str, _: object) -> Any:
            nonlocal step
            if frame.f_code.co_filename not in self._files:
                return None
            if event == "line":
                step += 1
            return (event in _LINE_EVENTS and observe(frame, event, step)) or trace

        usual = sys.gettrace()
        sys.settrace(trace)
        try:
            self._timeline.run(self._tic)
        finally:
            sys.settrace(usual)

    def _reader(self, watched: Watched) -> Callable[[], object]:
        """It gives None while there is no such row, or if only the other side's game has the field."""
        table, row, field = watched
        cls = self._program.states.get(table) or self._program.tables.get(table)

        def read() -> object:
            holder = cls and (cls() if row is None else cls.find(row))
            value = getattr(holder, field, None)
            return copy.copy(value) if isinstance(value, list | bytearray) else value

        return read

    def _write(
        self, innermost: FrameType, begun: dict[FrameType, tuple[int, int]], before: object, after: object
    ) -> Write:
        frames = [frame for frame in _outward(innermost) if frame in begun]
        stack = []
        for frame in frames:
            code, (line, step) = frame.f_code, begun[frame]
            stack.append(Place(code.co_filename, line, code.co_name, self._inspector.aliases(code), step))
        subject = self._inspector.subject(value for frame in frames for value in frame.f_locals.values())
        return Write(tuple(stack), subject, before, after)


def _outward(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back
