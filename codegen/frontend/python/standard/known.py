"""Arguments that must be known at compile time, such as a pattern or a format."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from doomc.codegen import ir

from ..core import expressions
from ..core.context import Context
from ..core.refusals import RefusalError
from ..program import source

T = TypeVar("T")


def with_syntax(cx: Context, lower: Callable[..., T], name: str, node: ast.Call, *first: object) -> T:
    """Call a function that takes `cx`, `first`, and then the syntax of a library function's arguments."""
    shape, named = inspect.signature(lower), {each.arg or "**": each.value for each in node.keywords}
    try:
        shape.bind(cx, *first, *node.args, **named)
    except TypeError as error:
        hint = f"here it takes ({', '.join(list(shape.parameters)[1 + len(first) :])})"
        raise RefusalError("arguments", f"{name}(): {error}", hint) from error
    return lower(cx, *first, *node.args, **named)


def options(cx: Context, node: ast.expr) -> list[Any]:
    """All the constants that an expression may be, or none if they can't be listed.

    A local has those that it is assigned, or that a `for` gives it.
    """
    match node:
        case ast.Constant(constant):
            return [constant]
        case ast.Name(name) if name in source.local_names(cx.scope.function):
            return _of_local(cx, name)
        case ast.Tuple(items) | ast.List(items) if all(len(options(cx, each)) == 1 for each in items):
            return [tuple(options(cx, each)[0] for each in items)]
        case ast.BinOp(left, ast.BitOr(), right):
            return [a | b for a in options(cx, left) for b in options(cx, right) if isinstance(a, int)]
        case ast.IfExp(_, then, otherwise) if options(cx, then) and options(cx, otherwise):
            return options(cx, then) + options(cx, otherwise)
    if (named := expressions.static(cx, node)) is not None:
        return [named]
    parts = cx.capture(lambda: expressions.value(cx, node))
    only = parts[1].parts[0] if len(parts[1].parts) == 1 and not parts[0] else None
    return [only.value] if isinstance(only, ir.Const) else []


def _of_local(cx: Context, name: str) -> list[Any]:
    definition = source.definition_of(cx.scope.function)
    nodes = list(ast.walk(definition)) if definition else []
    uses = [each for each in nodes if isinstance(each, ast.Name) and each.id == name]
    others = [each for each in nodes if name in (getattr(each, "arg", None), getattr(each, "name", None))]
    others = [each for each in others if not isinstance(each, ast.keyword)]
    stores = {each for each in uses if not isinstance(each.ctx, ast.Load)}
    found: list[Any] = []
    for node in nodes:
        match node:
            case ast.Assign([target], given) | ast.AnnAssign(target, _, ast.expr() as given) if (
                target in stores
            ):
                values = _written_out(cx, given)
            case ast.For(target, items) if target in stores:
                # A list that has a name may have been changed.
                is_fixed = not (isinstance(items, ast.Name) and cx.scope.is_local(items.id))
                wholes = _written_out(cx, items) if is_fixed else []
                values = [each for whole in wholes if isinstance(whole, tuple | list) for each in whole]
            case _:
                continue
        if not values:
            return []
        found += values
        stores -= {target}
    return [] if stores or others else found


def _written_out(cx: Context, node: ast.expr) -> list[Any]:
    """As `options`, for an expression elsewhere in the function, where other locals can't be looked at."""
    names = (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
    return [] if any(map(cx.scope.is_local, names)) else options(cx, node)


def constant(cx: Context, node: ast.expr, wanted: type[T], what: str) -> T:
    found = options(cx, node)
    if not found or not isinstance(found[0], wanted) or any(each != found[0] for each in found):
        hint = "write it out here or as a module-level constant, with an `if` for each that you need"
        raise RefusalError("constant", f"{what} must be a constant", hint, node)
    return found[0]
