"""Whether an assignment that CPython is making is the last of its UPDATE."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
from types import FrameType
from typing import Any

from doomc.dsl.assignment_runs import places_in

End = tuple[int | None, int | None]


def is_followed(frame: FrameType, row: Any, field: str, *, if_in_doubt: bool) -> bool:
    """Whether the next assignment belongs to the same UPDATE.

    Neighbouring assignments are one UPDATE, unless a unique key or a call between them could see that.
    """
    _, line, _, column = next(itertools.islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
    if (found := _followed(frame.f_code.co_filename).get((line, column))) is None:
        return False
    following, has_call = found
    is_key = any({field, following} & set(key) for key in row._binding.unique)
    return if_in_doubt or not (has_call or is_key)


@functools.cache
def _followed(file: str) -> dict[End, tuple[str, bool]]:
    """For each target that has a neighbour after it: that one's field, and whether a call comes between."""
    found = {}
    for function in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        if not isinstance(function, ast.FunctionDef):
            continue
        targets = {place: target for target, place in places_in(function).items()}
        assignments = (
            each
            for each in ast.walk(function)
            if isinstance(each, ast.Assign | ast.AugAssign | ast.AnnAssign)
        )
        ends = {node: each.end_lineno or 0 for each in assignments for node in ast.walk(each)}
        calls = [each.lineno for each in ast.walk(function) if isinstance(each, ast.Call)]
        for (run, position), target in targets.items():
            if isinstance(following := targets.get((run, position + 1)), ast.Attribute):
                has_call = any(ends[target] < line <= ends[following] for line in calls)
                found[target.end_lineno, target.end_col_offset] = (following.attr, has_call)
    return found
