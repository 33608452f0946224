"""From the lines of a build's SQL back to its Python. A load keeps it in the database, as JSON."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from doomc.codegen.build import Build
from doomc.codegen.diagnostics import Span

_STACK_LINE = re.compile(r"^-?At (sub )?(?:function|procedure|trigger) '(.*)' line: (\d+),", re.MULTILINE)
_SUB_ROUTINE = re.compile(r"DECLARE FUNCTION ([\w$]+).* AS")
_NOWHERE = -1


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    text: str


@attrs.frozen
class SourceMap:
    """Each list refers to the one before it by position, which keeps it small."""

    files: list[str] = attrs.Factory(list)
    lines: list[Any] = attrs.Factory(list)
    """[file, number, function, text]"""
    places: list[Any] = attrs.Factory(list)
    """[line, the place of the call that it was inlined at, [[kind of error, the place to blame]...]]"""
    routines: dict[str, list[int]] = attrs.Factory(dict)
    """The place of each line of each stored routine."""
    sub_routines: dict[str, dict[str, int]] = attrs.Factory(dict)
    """For each stored routine, the line on which each of its own begins."""

    @classmethod
    def of(cls, build: Build) -> SourceMap:
        result = cls()
        files: dict[str, int] = {}
        lines: dict[tuple[str, int, str], int] = {}
        places: dict[tuple[Any, ...], int] = {}
        seen: dict[int, int] = {}

        def place(span: Span | None) -> int:
            if span is None:
                return _NOWHERE
            if id(span) not in seen:
                line = lines.setdefault((span.file, span.line, span.function), len(lines))
                if line == len(result.lines):
                    file = files.setdefault(span.file, len(files))
                    result.lines.append([file, span.line, span.function, span.text().strip()])
                key = (line, place(span.caller), tuple((kind, place(each)) for kind, each in span.raisers))
                seen[id(span)] = places.setdefault(key, len(places))
            return seen[id(span)]

        for each in build.objects:
            if each.spans:
                name = each.stack_name
                result.routines[name] = [place(span) for span in each.spans]
                headings = enumerate(map(_SUB_ROUTINE.fullmatch, each.sql.split("\n")), 1)
                result.sub_routines[name] = {found[1].upper(): n for n, found in headings if found}
        result.files.extend(files)
        result.places.extend(places)
        return result

    @property
    def digest(self) -> str:
        """The same wherever the source's folder is."""
        moved = attrs.evolve(self, files=[Path(file).name for file in self.files])
        return hashlib.sha256(json.dumps(attrs.asdict(moved, recurse=False)).encode()).hexdigest()

    def frames(self, stack: str, kind: str) -> tuple[list[Frame], list[Frame]]:
        """Firebird's stack as Python's, outermost call first; and other lines that may be the last frame."""
        calls = [(bool(is_sub), name, int(line)) for is_sub, name, line in _STACK_LINE.findall(stack)]
        frames: list[Frame] = []
        others: list[Frame] = []
        for depth, (_, _, line) in enumerate(calls):
            places = self.routines.get(self._owner(calls[depth:]), [])
            if not 0 < line <= len(places) or (place := places[line - 1]) == _NOWHERE:
                continue
            if not frames:
                place, *rest = [each for raised, each in self.places[place][2] if raised == kind] or [place]
                others = list(dict.fromkeys(map(self._frame, rest)))
            while place != _NOWHERE:
                frames.append(self._frame(place))
                place = self.places[place][1]
        return frames[::-1], [each for each in others if each != frames[0]]

    def _frame(self, place: int) -> Frame:
        file, *rest = self.lines[self.places[place][0]]
        return Frame(self.files[file], *rest)

    def _owner(self, calls: Sequence[tuple[bool, str, int]]) -> str:
        """The stored routine that the first call is in. Firebird may have cut a deep stack short of it."""
        if stored := next((name for is_sub, name, _ in calls if not is_sub), None):
            return stored if stored in self.routines else stored.partition(".")[0] + "."
        for owner, starts in self.sub_routines.items():
            if all(self._sub_routine_at(starts, line) == name for _, name, line in calls):
                return owner
        return ""

    @staticmethod
    def _sub_routine_at(starts: dict[str, int], line: int) -> str | None:
        return max((name for name in starts if starts[name] <= line), key=starts.__getitem__, default=None)
