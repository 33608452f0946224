"""Runs one tic of the reference again, line by line, to see who drew numbers and who wrote a field."""

from __future__ import annotations

import bdb
import contextlib
import copy
import inspect
import pdb
import re
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, NamedTuple

import attrs

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl.routines import EXPORTS
from doomc.runtime.engines.base import ProgramError

from ..recordings.timeline import Timeline

_VANILLA_NAME = re.compile(r"\b(?:[A-Z]{1,3}|PIT|PTR)_[A-Z]\w+")
_LINE_EVENTS = ("line", "return")


class Watched(NamedTuple):
    """A field of a row, or with no `row` of a state, by the source's names."""

    table: str
    row: int | None
    field: str


class Place(NamedTuple):
    """A line being run. `vanilla` has the names that the function goes by in vanilla's source."""

    file: str
    line: int
    function: str
    vanilla: tuple[str, ...]


class Event(NamedTuple):
    """`stack` is innermost first. `step` counts the tic's lines, up to the one responsible."""

    stack: tuple[Place, ...]
    step: int
    subject: str


@attrs.define
class Findings:
    draws: list[Event] = attrs.Factory(list)
    writes: list[Event] = attrs.Factory(list)


class Autopsy:
    """For a timeline on the Python engine."""

    def __init__(self, timeline: Timeline[Any, Any], tic: int) -> None:
        self._timeline, self._tic = timeline, tic
        self.program: Program = timeline.session.game.program
        self._files = {getattr(module, "__file__", None) for module in self.program.modules}
        self._chance = self.program.module("randomness").__file__
        self._exported = {
            inspect.unwrap(each).__code__: EXPORTS[each].name for each in self.program.routines.values()
        }

    def examine(self, watched: Watched | None) -> Findings:
        findings, lines = Findings(), dict[FrameType, tuple[int, int]]()
        read_index, read_field = self._reader(Watched("Game", None, "random_index")), self._reader(watched)
        before: list[Any] = []

        def notice(frame: FrameType, event: str, step: int) -> None:
            now = [read_index(), read_field()]
            if before and now != before:
                if now[0] == (before[0] + 1) % 256:
                    findings.draws.append(self._event(frame, lines))
                if now[1] != before[1]:
                    findings.writes.append(self._event(frame, lines))
            before[:] = now
            if event == "line":
                lines[frame] = frame.f_lineno, step
            else:
                lines.pop(frame, None)

        with contextlib.suppress(ProgramError):  # The caller has already heard of it.
            self._run(notice)
        return findings

    def debug(self, step: int = 1) -> None:
        """Run the tic once more, and enter pdb just before this line of it."""
        debugger = pdb.Pdb()

        def stop(frame: FrameType, event: str, reached: int) -> Any:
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

    def _run(self, observe: Callable[[FrameType, str, int], Any]) -> None:
        """`observe` hears of each line of the game. If it returns a trace function, that takes over."""
        self._timeline.position = None
        if self._tic not in self._timeline.recording.beginnings:
            self._timeline.seek(self._tic - 1)
        step = 0

        def trace(frame: FrameType, event: str, _: object) -> Any:
            nonlocal step
            if frame.f_code.co_filename not in self._files:
                return None
            step += event == "line"
            return (event in _LINE_EVENTS and observe(frame, event, step)) or trace

        usual = sys.gettrace()
        sys.settrace(trace)
        try:
            self._timeline.run(self._tic)
        finally:
            sys.settrace(usual)

    def _reader(self, watched: Watched | None) -> Callable[[], Any]:
        if watched is None:
            return lambda: None
        table, row, field = watched
        if row is None:
            state = self.program.states[table]()
            return lambda: getattr(state, field)
        find = self.program.tables[table].find

        def read() -> Any:
            value = getattr(find(row), field, None)
            return copy.copy(value) if isinstance(value, list | bytearray) else value

        return read

    def _event(self, frame: FrameType, lines: dict[FrameType, tuple[int, int]]) -> Event:
        """A change is noticed after its line has run, so a frame stands for the last line it began."""
        frames = [
            each for each in _outward(frame) if each in lines and each.f_code.co_filename != self._chance
        ]
        stack = tuple(
            Place(each.f_code.co_filename, lines[each][0], each.f_code.co_name, self._names(each.f_code))
            for each in frames
        )
        things = (
            value
            for each in frames
            for value in each.f_locals.values()
            if type(value) is self.program.tables["Mobj"] and hasattr(value, "type")
        )
        thing = next(things, None)
        subject = f"mobj {thing.id} ({self.program.module('names.mt').NAMES[thing.type]})" if thing else ""
        return Event(stack, lines[frames[0]][1] if frames else 1, subject)

    def _names(self, code: CodeType) -> tuple[str, ...]:
        """A function's docstring begins with its names in vanilla."""
        text = code.co_consts[0] if code.co_consts and isinstance(code.co_consts[0], str) else ""
        return tuple(
            dict.fromkeys(
                _VANILLA_NAME.findall(f"{self._exported.get(code, '')} {re.split('[:.]', text)[0]}")
            )
        )


def _outward(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        yield frame
        frame = frame.f_back
