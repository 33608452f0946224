"""A display of constants that is only ever read is a constant table, as it is at the top of a module."""

from __future__ import annotations

import ast
import enum
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from ..core import expressions
from ..core.context import Context
from ..core.values import Static
from ..program import source

_IMMUTABLE = (int, float, str, bytes, enum.Enum, Decimal, date, timedelta)
_READING_METHODS = ("get", "keys", "values", "items")
_READING_FUNCTIONS = (len, sorted, min, max, sum, any, all, list, set, dict, enumerate)


class _VariesError(Exception):
    pass


def of(cx: Context, node: ast.expr, name: str = "table") -> Static | None:
    try:
        match node:
            case ast.Dict(keys, values) if keys:
                pairs = zip(keys, values, strict=True)
                return Static({_constant(cx, key): _constant(cx, value) for key, value in pairs}, name)
            case ast.Set(items):
                return Static({_constant(cx, each) for each in items}, name)
            case ast.Call(function, [ast.Constant(str(text))], []) if text:
                is_set = any(expressions.static(cx, function) is each for each in (set, frozenset))
                return Static(set(text), name) if is_set else None
    except _VariesError:
        return None
    return None


def _constant(cx: Context, node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value) if value is not Ellipsis:
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Tuple(items):
            return tuple(_constant(cx, each) for each in items)
        case ast.Call(function, [ast.Constant(str(text))], []) if expressions.static(cx, function) is Decimal:
            return Decimal(text) if text.replace(".", "", 1).isdecimal() else _constant(cx, None)
        case ast.Name() | ast.Attribute() if isinstance(named := expressions.static(cx, node), _IMMUTABLE):
            return named
    raise _VariesError


def bind(cx: Context, target: ast.Name, node: ast.expr) -> bool:
    """Make a local name a constant table, if it may."""
    definition = source.definition_of(cx.scope.function)
    if definition is None or (table := of(cx, node, target.id)) is None:
        return False
    if target.id in (*source.nonlocal_names(definition), *cx.scope.function.__code__.co_freevars):
        return False
    if any(each.arg == target.id for each in source.parameters_of(definition)):
        return False
    parents = {child: each for each in ast.walk(definition) for child in ast.iter_child_nodes(each)}
    uses = (each for each in parents if isinstance(each, ast.Name) and each.id == target.id)
    if not all(each is target or _only_reads(cx, each, parents[each]) for each in uses):
        return False
    cx.scope.bound[target.id] = table
    return True


def _only_reads(cx: Context, use: ast.Name, parent: ast.AST) -> bool:
    match parent:
        case ast.Subscript(whole, _, ast.Load()):
            return whole is use
        case ast.Attribute(_, name):
            return name in _READING_METHODS
        case ast.Compare(_, [ast.In() | ast.NotIn()], [whole]):
            return whole is use
        case ast.For(_, items) | ast.comprehension(_, items):
            return items is use
        case ast.Call(function, [first]) if first is use:
            return any(expressions.static(cx, function) is each for each in _READING_FUNCTIONS)
    return False
