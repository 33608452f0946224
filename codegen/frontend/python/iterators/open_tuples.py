"""Tuples whose length is known only at run time: `zip(*rows)`, `permutations(word)` and `tuple(items)`.

Each is held as a list. So it compiles only where the source does nothing that could tell it from one.
"""

from __future__ import annotations

import ast
import collections
import itertools
import math
from collections.abc import Callable
from typing import Any

from doomc.codegen import ir

from ..core import calls, expressions
from ..core.context import Context
from ..core.refusals import unsupported
from ..core.values import Operand, Value
from ..lists import making
from ..program import types
from . import recipes, standard
from .surroundings import Surroundings

_READERS = (list, set, frozenset, sorted, sum, min, max, len, any, all, enumerate, reversed)
_READERS += (collections.Counter, math.prod)  # type: ignore[assignment]
_CHOICES: dict[object, Callable[..., Any]] = {
    itertools.permutations: recipes.permutations,
    itertools.combinations: recipes.combinations,
    itertools.combinations_with_replacement: recipes.combinations_with_replacement,
}


def call(cx: Context, function: object, node: ast.Call) -> Operand | None:
    """None for any other call."""
    if function is tuple and len(node.args) == 1 and not node.keywords:
        around = Surroundings(cx)
        is_unseen = _is_only_read(around, node) or _is_only_compared(around, node)
        return making.collect(cx, node.args[0], None) if is_unseen else None
    match node:
        case ast.Call(_, [ast.Starred(rows)], []) if function is zip and _is_list(cx, rows):
            recipe, given, named = recipes.columns, [expressions.operand(cx, rows)], {}
        case _ if any(function is each for each in _CHOICES) and not _has_constant_length(cx, node):
            recipe, (given, named) = _CHOICES[function], calls.arguments(cx, [], node, {})
        case _:
            return None
    if not _has_items_that_are_only_read(Surroundings(cx), node):
        hint = f"loop over it at once, and make each a list: [list(each) for each in {ast.unparse(node)}]"
        raise unsupported("this use of a tuple of unknown length", hint)
    return standard.call_recipe(cx, recipe.__name__, (recipe,), given, named)


def _is_list(cx: Context, node: ast.expr) -> bool:
    peeked = cx.capture(lambda: expressions.operand(cx, node))[1]
    return isinstance(getattr(peeked, "type", None), types.List | types.Pieces)


def _has_constant_length(cx: Context, node: ast.Call) -> bool:
    lengths = [*node.args[1:], *(each.value for each in node.keywords if each.arg == "r")]
    peeked = cx.capture(lambda: expressions.operands(cx, lengths))[1]
    return any(
        isinstance(each, Value) and each.parts and isinstance(each.parts[0], ir.Const) for each in peeked
    )


def _has_items_that_are_only_read(around: Surroundings, node: ast.Call) -> bool:
    match around.parent(node):
        case ast.Call(function, [reader, items], []) if items is node and around.is_one_of(function, map):
            is_join = isinstance(reader, ast.Attribute) and isinstance(reader.value, ast.Constant)
            return around.is_one_of(reader, *_READERS) or (is_join and getattr(reader, "attr", "") == "join")
    if not (loop := around.loop_over(node)):
        return False
    if not isinstance(loop.target, ast.Name):
        return isinstance(loop.target, ast.Tuple | ast.List)
    return all(_is_only_read(around, each) for each in around.uses(loop, loop.target.id))


def _is_only_read(around: Surroundings, node: ast.expr) -> bool:
    match around.parent(node):
        case ast.Subscript(whole, index, ast.Load()) as part if whole is node:
            return not isinstance(index, ast.Slice) or _is_only_read(around, part)
        case ast.Compare(_, [ast.In() | ast.NotIn()], [whole]):
            return whole is node
        case ast.Attribute(_, "count" | "index") | ast.Starred(_, ast.Load()):
            return True
        case ast.Call(function, given) if around.is_one_of(function, zip, map):
            return node in given
    return bool(around.loop_over(node)) or around.is_argument(node, *_READERS)


def _is_only_compared(around: Surroundings, node: ast.Call) -> bool:
    """With another of its kind, or as a key."""
    match parent := around.parent(node):
        case ast.Compare(left, [which], [right]) if not isinstance(
            which, ast.Is | ast.IsNot | ast.In | ast.NotIn
        ):
            return all(
                isinstance(each, ast.Call) and around.is_one_of(each.func, tuple) for each in (left, right)
            )
        case ast.Lambda() if isinstance(key := around.parent(parent), ast.keyword) and key.arg == "key":
            user = around.parent(key)
            return isinstance(user, ast.Call) and around.is_one_of(user.func, sorted, min, max)
    return False
