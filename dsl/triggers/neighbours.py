"""Holds back an assignment to a row until its last neighbour is made, so that triggers see one UPDATE."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
import sys
import traceback
from collections.abc import Collection
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ..assignment_runs import places_in
from ..hooks import hooks_of
from .images import Fields

_OURS = __name__.rsplit(".", 2)[0]


class _Neighbour(NamedTuple):
    """What follows an assignment: the field that is assigned next, and the lines that lead to it."""

    field: str
    lines: range


class _Waiting(NamedTuple):
    row: Any
    fields: Fields
    instruction: int
    lines: range

    def is_on_its_way(self, frame: FrameType) -> bool:
        """False once an exception has taken the function elsewhere."""
        return frame.f_lasti > self.instruction and frame.f_lineno in self.lines


_waiting: dict[FrameType, _Waiting] = {}


def assigned(frame: FrameType, row: Any, fields: Fields, names: Collection[str]) -> Fields | None:
    """Take the assignment that a frame is making. Gives the fields to write, unless more are to come."""
    [name] = fields
    if (earlier := _waiting.pop(frame, None)) and earlier.row is row and earlier.is_on_its_way(frame):
        fields = earlier.fields | fields
    for ended in _waiting.keys() - (each for each, _ in traceback.walk_stack(frame)) if _waiting else ():
        del _waiting[ended]
    following = _neighbour_at(frame.f_code.co_filename, frame.f_code, frame.f_lasti)
    if following is None or following.field not in names or _has_hooks(row, name, following.field):
        return fields
    _waiting[frame] = _Waiting(row, fields, frame.f_lasti, following.lines)
    return None


def _has_hooks(row: Any, *names: str) -> bool:
    return any(hooks_of(row._table, when, name) for name in names for when in ("before", "after"))


def field_that_may_wait(name: str, slot: Any) -> property:
    """The program reads what it has assigned so far. The tables' own bookkeeping does not."""

    def read(row: Any) -> Any:
        if _waiting and not (reader := sys._getframe(1)).f_globals["__name__"].startswith(_OURS):
            for frame, _ in traceback.walk_stack(reader):
                found = _waiting.get(frame)
                if found and found.row is row and name in found.fields and found.is_on_its_way(frame):
                    return found.fields[name]
        return slot.__get__(row)

    return property(read, slot.__set__, slot.__delete__)


@functools.lru_cache(maxsize=4096)
def _neighbour_at(file: str, code: CodeType, instruction: int) -> _Neighbour | None:
    _, line, _, column = next(itertools.islice(code.co_positions(), instruction // 2, None))
    linecache.checkcache(file)
    return _neighbours_in("".join(linecache.getlines(file))).get((line, column))


@functools.lru_cache(maxsize=32)
def _neighbours_in(source: str) -> dict[tuple[int | None, int | None], _Neighbour]:
    """By the line and column at which each target ends."""
    tree = ast.parse(source)
    targets = {place: target for target, place in places_in.__wrapped__(tree).items()}
    assignments = (
        each for each in ast.walk(tree) if isinstance(each, ast.Assign | ast.AugAssign | ast.AnnAssign)
    )
    homes = {node: each for each in assignments for node in ast.walk(each)}
    return {
        (target.end_lineno, target.end_col_offset): _Neighbour(
            following.attr, range(homes[target].lineno, (homes[following].end_lineno or 0) + 1)
        )
        for (run, position), target in targets.items()
        if isinstance(following := targets.get((run, position + 1)), ast.Attribute)
    }
