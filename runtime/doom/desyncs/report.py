"""The report on a desync of DOOM, which also lists the tic's random draws and picks out the stray one."""

from __future__ import annotations

from collections.abc import Iterable

from doomc.runtime.host.desyncs.records import Desync
from doomc.runtime.host.desyncs.report import DesyncReport, stack_lines
from doomc.runtime.host.desyncs.sides import PlayedSide, Side

from ..commands import Command, Settings
from .draws import MOST_DRAWS, draw_lines, draws_in, first_unmatched_draw, suspects_by_name
from .traces import RANDOM_INDEX, TraceSide


class DrawReport(DesyncReport[Command, Settings]):
    def __init__(self, expected: Side, tested: PlayedSide[Command, Settings], desync: Desync) -> None:
        super().__init__(expected, tested, desync)
        self._programs = [side.inspector.game.program for side in self.traced]
        self._draws = [
            draws_in(program, side.findings)
            for program, side in zip(self._programs, self.traced, strict=True)
        ]
        # The functions that drew in the trace's tic, if it says.
        self._hints = expected.state.random if isinstance(expected, TraceSide) else None
        self._side, self._suspects = self._find_suspects()

    def cause_lines(self) -> Iterable[str]:
        for number, side in enumerate(self.traced):
            suspects = self._suspects if number == self._side else range(0)
            yield from draw_lines(side.name, self._programs[number], self._draws[number], suspects)
        if self._hints is not None:
            names = " ".join(self._hints[: 2 * MOST_DRAWS])
            if len(self._hints) > 2 * MOST_DRAWS:
                names += " ..."
            yield f"In {self.expected.name}, {len(self._hints)} are drawn" + (
                f", by {names}" if names else ""
            )
        if not self._suspects:
            yield from super().cause_lines()
            return
        which = "is" if len(self._suspects) == 1 else "is one of these"
        yield f"The first draw that only {self.traced[self._side].name} makes {which}:"
        for index in self._suspects[-MOST_DRAWS:]:
            yield from stack_lines(self._draws[self._side][index])

    def debug(self) -> None:
        if self._suspects:
            self.traced[self._side].tracer.debug([self._draws[self._side][self._suspects[0]]])
        else:
            super().debug()

    def _find_suspects(self) -> tuple[int, range]:
        """One of the traced sides, and those of its draws among which is the first that only it makes."""
        if len(self.traced) == 2:
            if found := first_unmatched_draw(self._programs, self._draws):
                side, index = found
                return side, range(index, index + 1)
        elif self._hints is not None and any(each.field == RANDOM_INDEX for each in self.desync.differences):
            return 0, suspects_by_name(self._draws[0], self._hints)
        return 0, range(0)
