"""Unpacks what is not a sequence, taking no more of its items than Python would."""

from __future__ import annotations

import ast
import functools
from collections.abc import Sequence

from ..core import iteration
from ..core.context import Context
from ..core.values import Operand, Value, tuple_of
from ..lists import item_types, making, subscripts
from . import builtins


def unpacked(cx: Context, whole: Operand, targets: Sequence[ast.expr]) -> Value:
    """A tuple with a value for each target."""
    if star := next((each for each in targets if isinstance(each, ast.Starred)), None):
        add_all = functools.partial(iteration.iterate_operand, cx, whole)
        return subscripts.unpacked(cx, making.built(cx, item_types.made_at(cx, star, None), add_all), targets)
    items, message = builtins.of_operand(cx, whole), f"expected {len(targets)} values to unpack"
    taken = [builtins.pull_or(cx, items, lambda: cx.fail("ValueError", message)) for _ in targets]
    builtins.fail_if_any(cx, items, message)
    return tuple_of(taken)
