"""Lowers a library function as the Python that it stands for: a support routine, or one expression."""

from __future__ import annotations

import ast
import builtins
import contextlib
import copy
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import attrs

from ..core import calls, constants, expressions, iteration
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Operand, Value
from ..program import types


@attrs.frozen
class Inline:
    """A function for a template to call. It is given `cx` and values, and lowers itself in place."""

    lower: Callable[..., Value]


def call(cx: Context, function: Callable[..., Any], *arguments: Value) -> Value:
    """Call a routine of support/."""
    return calls.invoke(cx, cx.declarations.signature(function), list(arguments))


def expand(cx: Context, source: str, expect: types.Type | None = None, /, **given: object) -> Value:
    """The value of an expression. Its names are those `given`, and else Python's built-ins.

    A `Value` is evaluated once, beforehand. Syntax is put in the place of its name, so use that once.
    Any other object is a constant.
    """
    with _parsed(cx, source, given) as tree:
        return expressions.value(cx, tree, expect)


def loop(cx: Context, source: str, each: Callable[[Value], object], /, **given: object) -> None:
    """Emit a loop over such an expression."""
    with _parsed(cx, source, given) as tree:
        iteration.iterate(cx, tree, each)


@contextlib.contextmanager
def _parsed(cx: Context, source: str, given: dict[str, object]) -> Iterator[ast.expr]:
    tree, bound = _renamed(cx, source, given)
    with cx.shadowing(list(bound)):
        cx.scope.bound.update(bound)
        try:
            yield tree
        except RefusalError as refusal:
            written = (
                each for part in given.values() if isinstance(part, ast.AST) for each in ast.walk(part)
            )
            refusal.node = refusal.node if any(each is refusal.node for each in written) else None
            raise


def _renamed(cx: Context, source: str, given: dict[str, object]) -> tuple[ast.expr, dict[str, Operand]]:
    """An expression whose names are none of the program's, and what each of them must be bound to."""
    tree = ast.parse(source, mode="eval").body
    names = {node.id: "" for node in ast.walk(tree) if isinstance(node, ast.Name)}
    bound: dict[str, Operand] = {}
    for name in names:
        # The first is taken and left unused, since only a later one has a `$`.
        cx.names.reserve(name)
        names[name] = cx.names.fresh(name)
    for name, meaning in (vars(builtins) | given).items():
        if name in names and not isinstance(meaning, ast.AST):
            bound[names[name]] = _operand(cx, name, meaning)

    # A list's place in the source is the key to its inferred type, so unlike lists must differ in theirs.
    shapes = [types.describe(each.type) if isinstance(each, Value) else each for each in given.values()]
    key = zlib.crc32(repr([source, *(each for each in shapes if isinstance(each, str | int))]).encode())
    place = {"lineno": cx.span.line, "col_offset": cx.span.column, "end_lineno": None, "end_col_offset": key}

    class Renamer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.Name):
                if isinstance(written := given.get(node.id), ast.AST):
                    return written
                node = ast.Name(names[node.id], node.ctx)
            placed = copy.copy(self.generic_visit(node))
            vars(placed).update(place)
            return placed

    renamed = Renamer().visit(tree)
    assert isinstance(renamed, ast.expr)
    return renamed, bound


def _operand(cx: Context, name: str, meaning: object) -> Operand:
    if isinstance(meaning, Value):
        return cx.frozen(meaning, name)
    return constants.operand_of(cx, meaning, name)
