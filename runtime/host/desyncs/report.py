"""Says what is known of a desync."""

from __future__ import annotations

import linecache
import re
from collections.abc import Iterator, Sequence

from doomc.codegen.frontend.python.program import types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.differential.compare import MOST_DIFFERENCES

from .autopsy import Autopsy, Event, Findings, Place, Watched
from .sides import Desync, PlayedSide, Side, TraceSide
from .suspects import against_draws, against_names, short_name, vanilla_names
from .traces import Difference

MOST_DRAWS = 16
MOST_CALLERS = 5
# Where a trace's name for a field is not the source's, underscores aside.
_FIELDS = {
    "mobj.tics": "state_ends",
    "player.playerstate": "state",
    "player.mo": "body",
    "player.weaponowned": "weapons",
}


class Report:
    """Examines the tic again on each side that is played. `debug` stops at the likeliest cause."""

    def __init__(self, sides: tuple[Side, PlayedSide], desync: Desync) -> None:
        self._sides, self._desync = sides, desync
        program = sides[1].timeline.session.game.program
        self._field = next((each for each in desync.differences if _watched(program, each)), None)
        watched = _watched(program, self._field) if self._field else None
        self._autopsies = {
            number: Autopsy(side.timeline, desync.tic)
            for number, side in enumerate(sides)
            if isinstance(side, PlayedSide)
        }
        self._findings = {number: autopsy.examine(watched) for number, autopsy in self._autopsies.items()}
        self._side, self._suspects = self._find_suspects()

    def lines(self) -> Iterator[str]:
        yield from (f"  {line}" for line in self._state_lines())
        yield from self._input_lines()
        for number, findings in self._findings.items():
            suspects = self._suspects if number == self._side else range(0)
            yield from draw_lines(
                self._sides[number].name, self._autopsies[number].program, findings.draws, suspects
            )
        expected = self._sides[0]
        if isinstance(expected, TraceSide) and expected.state.has_hints:
            names = expected.state.random
            yield f"In {expected.name}, {len(names)} are drawn" + (f", by {_runs(names)}" if names else "")
        if self._suspects:
            name, draws = self._sides[self._side].name, self._findings[self._side].draws
            which = "is" if len(self._suspects) == 1 else "is one of these"
            yield f"The first draw that only {name} makes {which}:"
            for index in self._suspects[-MOST_DRAWS:]:
                yield from stack_lines(draws[index])
        elif self._field:
            for number, findings in self._findings.items():
                yield from write_lines(self._sides[number].name, _title(self._field), findings)

    def debug(self) -> None:
        if self._suspects:
            self._autopsies[self._side].debug(self._findings[self._side].draws[self._suspects[0]].step)
        else:
            writes = self._findings[1].writes
            self._autopsies[1].debug(writes[0].step if writes else 1)

    def _find_suspects(self) -> tuple[int, range]:
        expected, draws = self._sides[0], self._findings[1].draws
        if isinstance(expected, PlayedSide):
            programs = self._autopsies[0].program, self._autopsies[1].program
            side, index = against_draws(programs, (self._findings[0].draws, draws)) or (1, None)
            return side, range(0) if index is None else range(index, index + 1)
        drew_otherwise = any(each.field == "rndindex" for each in self._desync.differences)
        return 1, against_names(
            draws, expected.state.random
        ) if drew_otherwise and expected.state.has_hints else range(0)

    def _state_lines(self) -> Iterator[str]:
        if self._desync.raised:
            yield "{} raised {}".format(*self._desync.raised)
        names = [side.name for side in self._sides]
        for each in self._desync.differences[:MOST_DIFFERENCES]:
            if each.field is None:
                yield f"{_title(each)}: only {names[each.values[0] is None]} has it"
            else:
                left, right = (value or "nothing" for value in each.values)
                yield f"{_title(each)}: {names[0]} has {left}, {names[1]} has {right}"
        if (more := len(self._desync.differences) - MOST_DIFFERENCES) > 0:
            yield f"and {more} more"

    def _input_lines(self) -> Iterator[str]:
        played, tic = [side for side in self._sides if isinstance(side, PlayedSide)], self._desync.tic
        for side in played:
            if tic in side.timeline.strayed:
                yield (
                    f"By this tic, the game that made {side.name} was no longer what its inputs give:"
                    " something else had changed it since its last snapshot"
                )
        inputs = [
            [(each.commands[n], each.extras.get(n)) for n in range(tic + 1)]
            for each in (side.timeline.recording for side in played)
            if each.last >= tic
        ]
        first = next((n for n, pair in enumerate(zip(*inputs, strict=True)) if pair[0] != pair[-1]), None)
        if first is not None:
            yield f"The inputs first differ at tic {first}:"
            for side in played:
                recording = side.timeline.recording
                extras = recording.extras.get(first)
                parts = [*recording.commands_of(first), *(extras.edits if extras else ())]
                leavers = [f"player {player} leaves" for player in (extras.leavers if extras else ())]
                yield f"  {side.name}: {', '.join(map(str, [*parts, *leavers])) or 'a game begins'}"


def draw_lines(
    name: str, program: Program, draws: Sequence[Event], suspects: range = range(0)
) -> Iterator[str]:
    yield f"In {name}, this tic draws {len(draws)} random number{'s' * (len(draws) != 1)}{':' * bool(draws)}"
    first = max(min(suspects.start - MOST_DRAWS // 2, len(draws) - MOST_DRAWS), 0)
    for index, draw in list(enumerate(draws))[first : first + MOST_DRAWS]:
        vanilla = (*vanilla_names(draw), "")[0]
        places = (f"{short_name(program, each.file)}:{each.line} in {each.function}" for each in draw.stack)
        subject = f", for {draw.subject}" if draw.subject else ""
        yield f"  {'>' if index in suspects else ' '}{index + 1:3}  {vanilla:20} {next(places, '')}{subject}"
    if (more := len(draws) - first - MOST_DRAWS) > 0:
        yield f"   and {more} more"


def write_lines(name: str, title: str, findings: Findings) -> Iterator[str]:
    yield f"In {name}, " + (f"{title} is set by:" if findings.writes else f"this tic leaves {title} alone")
    for write in findings.writes[:MOST_CALLERS]:
        yield from stack_lines(write)


def stack_lines(event: Event) -> Iterator[str]:
    for place in event.stack[:1]:
        yield f"  {_where(place)}"
        yield f"      {linecache.getline(place.file, place.line).strip()}"
    for place in event.stack[1 : 1 + MOST_CALLERS]:
        yield f"    from {_where(place)}"


def _where(place: Place) -> str:
    return f"{place.file}:{place.line} in {place.function}" + (
        f" ({place.vanilla[0]})" if place.vanilla else ""
    )


def _title(difference: Difference) -> str:
    kind, number, field, _, label = difference
    words = [kind, "" if kind in ("game", "sounds") else str(number), f"({label})" if label else "", field]
    return " ".join(filter(None, words))


def _runs(names: Sequence[str]) -> str:
    text = " ".join(names[: 2 * MOST_DRAWS])
    return text + " ..." * (len(names) > 2 * MOST_DRAWS)


def _watched(program: Program, difference: Difference) -> Watched | None:
    table = difference.kind.capitalize()
    if table not in program.tables:
        return None
    field = difference.field or "removed"
    wanted = _FIELDS.get(f"{difference.kind}.{field}", re.sub(r"\d$", "", field)).replace("_", "")
    names = [name for name in types.fields_of(program.tables[table]) if name.replace("_", "") == wanted]
    return Watched(table, difference.number, names[0]) if names else None
