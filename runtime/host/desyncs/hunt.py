"""Plays two runs of a game side by side, until the first tic at which they differ."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Generic

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.errors import BadRequestError

from ..protocol import C, S
from .records import Desync, differences
from .report import DesyncReport
from .sides import PlayedSide, Side


class Hunt(Generic[C, S]):
    """`equal` counts the tics found equal so far, and `ended` names a side that ran out before the other."""

    def __init__(self, expected: Side, tested: PlayedSide[C, S], ignored: Collection[str] = ()) -> None:
        """`ignored` has kinds of record, and fields as KIND.FIELD. Raises `BadRequestError` for others."""
        self.expected, self.tested = expected, tested
        self.equal = 0
        self.ended: str | None = None
        self.desync: Desync | None = None
        self._kinds = tested.inspector.kinds
        if unknown := [name for name in ignored if name.partition(".")[0] not in self._kinds]:
            raise BadRequestError(
                f"--ignore {unknown[0]}: give one of {', '.join(self._kinds)}, or a field as KIND.FIELD"
            )
        self._ignored = {*ignored, *expected.lacking()}
        if isinstance(expected, PlayedSide) and expected.viewer != tested.viewer:
            self._ignored.update(tested.inspector.per_viewer)

    def run(self, last: int | None = None) -> Iterator[int]:
        """Yield each tic that is equal, up to `last`."""
        sides = self.expected, self.tested
        runs = [side.follow(self._ignored) for side in sides]
        while last is None or self.equal <= last:
            states = []
            for side, run in zip(sides, runs, strict=True):
                try:
                    states.append(next(run, None))
                except ProgramError as error:
                    self.desync = Desync(self.equal, [], (side.name, error))
                    return
            expected, tested = states
            if expected is None or tested is None:
                if expected is not tested:
                    self.ended = sides[states.index(None)].name
                return
            if found := differences(expected, tested, self._kinds, self._ignored):
                self.desync = Desync(self.equal, found)
                return
            yield self.equal
            self.equal += 1

    def report(self) -> DesyncReport[C, S] | None:
        """None if the run found no difference."""
        return self.tested.inspector.report(self.expected, self.tested, self.desync) if self.desync else None
