"""`itertools.groupby`.

In Python a group is an iterator over the one source, which is used up by reading it or by going on to the
next. Here it is a list. That is the same if the loop begins by reading all of it, and never reads it again.
"""

from __future__ import annotations

import ast
import collections
from collections.abc import Callable
from typing import Any

from ..core.context import Context
from ..core.refusals import unsupported
from . import recipes, surroundings

_EXHAUSTING = (list, set, sorted, sum, min, max, collections.Counter)
_UNCONDITIONAL = (ast.Call, ast.Tuple, ast.List, ast.BinOp, ast.JoinedStr, ast.FormattedValue, ast.Yield)


def recipe_for(cx: Context, node: ast.Call) -> Callable[..., Any]:
    around = surroundings.Surroundings(cx)
    if (loop := around.loop_over(node)) and isinstance(loop.target, ast.Tuple):
        match loop.target.elts:
            case [_, ast.Name(name)]:
                uses = around.uses(loop, name)
                if not uses:
                    return recipes.keys_of_runs
                if len(uses) == 1 and _is_read_first(around, uses[0], loop):
                    return recipes.runs
    hint = "loop with `for key, group in groupby(...)`, begin with members = list(group), and use that"
    raise unsupported("this use of itertools.groupby", hint)


def _is_read_first(
    around: surroundings.Surroundings, group: ast.Name, loop: ast.For | ast.comprehension
) -> bool:
    reader: ast.AST | None = group
    if isinstance(inner := around.loop_over(group), ast.comprehension):
        reader = around.parent(inner)
        if not isinstance(reader, surroundings.COMPREHENSIONS) or reader.generators[0] is not inner:
            return False
    if reader is None or (
        isinstance(reader, ast.Name | ast.GeneratorExp) and not around.is_argument(reader, *_EXHAUSTING)
    ):
        return False
    while isinstance(parent := around.parent(reader), _UNCONDITIONAL):
        reader = parent
    if isinstance(loop, ast.comprehension):
        return parent is around.parent(loop) and getattr(parent, "generators", []) == [loop]
    return parent is loop.body[0] and isinstance(
        parent, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Expr
    )
