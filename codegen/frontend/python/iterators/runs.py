"""`itertools.groupby`.

In Python a group is an iterator over the one source, which is used up by reading it or by going on to the
next. Here it is a list. That is the same if the loop begins by reading all of it, and never reads it again.
"""

from __future__ import annotations

import ast
import collections

from ..core import calls
from ..core.context import Context
from ..core.refusals import unsupported
from ..core.values import Operand
from . import recipes, standard
from .surroundings import COMPREHENSIONS, Surroundings

_EXHAUSTING = (list, set, sorted, sum, min, max, collections.Counter)
_UNCONDITIONAL = (ast.Call, ast.Tuple, ast.List, ast.BinOp, ast.JoinedStr, ast.FormattedValue, ast.Yield)


def groupby(cx: Context, node: ast.Call) -> Operand:
    around = Surroundings(cx)
    recipe = None
    if (loop := around.loop_over(node)) and isinstance(loop.target, ast.Tuple):
        match loop.target.elts:
            case [_, ast.Name(name)] if not (uses := around.uses(loop, name)):
                recipe = recipes.keys_of_runs
            case [_, ast.Name()] if len(uses) == 1 and _is_read_first(around, uses[0], loop):
                recipe = recipes.runs
    if recipe is None:
        hint = "loop with `for key, group in groupby(...)`, begin with members = list(group), and use that"
        raise unsupported("this use of itertools.groupby", hint)
    return standard.call_recipe(cx, "groupby", (recipe,), *calls.arguments(cx, [], node, {}))


def _is_read_first(around: Surroundings, group: ast.Name, loop: ast.For | ast.comprehension) -> bool:
    reader: ast.AST | None = group
    if isinstance(inner := around.loop_over(group), ast.comprehension):
        reader = around.parent(inner)
        if not isinstance(reader, COMPREHENSIONS) or reader.generators[0] is not inner:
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
