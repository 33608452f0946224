"""Plays the same input in CPython and on another engine, comparing their tables after every tic."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Generic

from doomc.runtime.differential.compare import DifferenceError, check_snapshots
from doomc.runtime.engines.base import Engine, ProgramError
from doomc.runtime.engines.python import PythonEngine

from ..protocol import C, Game, S
from ..recordings.recording import Recording
from ..recordings.timeline import Timeline
from .report import write_lines
from .sides import SNAPSHOT_TICS
from .tic_tracer import TicTracer, Watched

# How a line of a `DifferenceError` starts: "Till.total" or "Part[3].stock".
_FIELD = re.compile(r"(?P<table>\w+)(?:\[(?P<row>-?\d+)\])?\.(?P<field>\w+)")


class EngineDifference(DifferenceError, Generic[C, S]):
    """The engines differ after a tic. It can run that tic of the reference again, to say more."""

    def __init__(self, found: DifferenceError, reference: Timeline[C, S], tic: int) -> None:
        super().__init__(found.engine, [f"tic {tic}: {line}" for line in found.lines])
        self._inspector = reference.session.game.inspector()
        self._tracer = TicTracer(self._inspector, reference, tic)
        self._field = field = _FIELD.match(found.lines[0])
        self._watched = field and Watched(
            field["table"], int(field["row"]) if field["row"] else None, field["field"]
        )

    def explanation(self) -> Iterator[str]:
        findings = self._tracer.examine(self._watched)
        yield from self._inspector.tic_summary("Python", findings)
        if self._field and self._watched:
            yield from write_lines("Python", self._field[0], findings[self._watched])

    def debug(self) -> None:
        """Enter pdb where the reference first writes the field that differs."""
        self._tracer.debug(self._tracer.examine(self._watched)[self._watched] if self._watched else ())


class EngineComparison(Generic[C, S]):
    """`name` is what messages call the engine."""

    def __init__(self, game: Game[C, S], engine: Engine, name: str) -> None:
        self._name = name
        self._inspector = game.inspector()
        self._reference = game.load(PythonEngine(game.program))
        self._tested = game.load(engine)

    def play(self, recording: Recording[C, S]) -> Iterator[int]:
        """Yields after each tic found equal, and raises `EngineDifference` at one that is not."""
        reference = Timeline(self._reference, recording, SNAPSHOT_TICS)
        tested = Timeline(self._tested, recording, None).play()
        tic = 0
        try:
            for tic in reference.play():
                try:
                    next(tested)
                except ProgramError as error:
                    raise DifferenceError(self._name, [f"only {self._name} raised {error}"]) from error
                self._compare(self._inspector.compared_tables(tic))
                yield tic
            self._compare(self._inspector.compared_tables(None))
        except DifferenceError as found:
            raise EngineDifference(found, reference, tic) from found.__cause__

    def _compare(self, names: Collection[str]) -> None:
        expected, actual = (session.engine.snapshot(names) for session in (self._reference, self._tested))
        check_snapshots(expected, actual, self._name)
