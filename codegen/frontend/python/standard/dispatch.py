"""Finds the lowering for a call of the standard library. Each function gives None for any other call."""

from __future__ import annotations

import ast
import functools
import json
import re
import statistics
from collections.abc import Callable
from datetime import datetime
from typing import Any

from ..core import calls, expressions
from ..core.context import Context
from ..core.conversions import as_text
from ..core.values import Method, Value
from ..library import uuids
from ..program import types
from . import equivalents, json_text, known, regexes, small_functions, strptime, templates, translating


@functools.cache
def _of_syntax() -> dict[object, Callable[..., Value]]:
    """These tables are made at their first use, as the modules that they name import this one."""
    return {
        json.dumps: json_text.dumps,
        datetime.strptime: strptime.parse,
        statistics.mode: small_functions.mode,
        str.maketrans: translating.table,
        isinstance: small_functions.is_instance,
    }


@functools.cache
def _of_re() -> dict[object, str]:
    return {getattr(re, name): name for name in (*regexes.PATTERN_METHODS, "compile")}


def call(cx: Context, function: Any, node: ast.Call) -> Value | None:
    if isinstance(function, templates.Inline):
        return function.lower(cx, *expressions.values(cx, node.args))
    if type(function).__hash__ is None:
        return None
    if function in _of_syntax():
        return known.with_syntax(cx, _of_syntax()[function], function.__name__, node)
    if function in equivalents.FUNCTIONS:
        return equivalents.call(cx, equivalents.FUNCTIONS[function], node)
    if function in equivalents.AVERAGES:
        return known.with_syntax(cx, equivalents.average, function.__name__, node, function)
    if name := _of_re().get(function):
        pattern, rest = regexes.as_method(cx, name, node)
        if name == "compile":
            return Value(types.Pattern(pattern), ())
        return known.with_syntax(cx, regexes.PATTERN_METHODS[name], name, rest, pattern)
    lower = (small_functions.FUNCTIONS | uuids.BUILTINS).get(function)
    if function is int and len(node.args) + len(node.keywords) == 2:
        lower = small_functions.integer_in_base
    if function in (str, bytes) and len(node.args) == 2 and not node.keywords:
        source = "data.decode(name)" if function is str else "data.encode(name)"
        return templates.expand(cx, source, data=node.args[0], name=node.args[1])
    if lower is None:
        return None
    given, named = calls.arguments(cx, [], node, {})
    if function is repr and len(given) == 1:  # A member of a StrEnum is not shown as its text.
        return lower(cx, expressions.as_value(cx, given[0]))
    return calls.with_values(cx, lower, function.__name__, given, named)


def _pattern_of(method: object) -> re.Pattern[str] | None:
    receiver = method.receiver if isinstance(method, Method) else None
    return (
        receiver.type.pattern
        if isinstance(receiver, Value) and isinstance(receiver.type, types.Pattern)
        else None
    )


def call_method(cx: Context, method: Method, node: ast.Call) -> Value | None:
    if (pattern := _pattern_of(method)) and method.name in regexes.PATTERN_METHODS:
        return known.with_syntax(cx, regexes.PATTERN_METHODS[method.name], method.name, node, pattern)
    if not isinstance(method.receiver, Value):
        return None
    kind = as_text(method.receiver).type
    if routine := equivalents.METHODS.get((type(kind), method.name)):
        return equivalents.call(cx, routine, node, method.receiver)
    if isinstance(kind, types.Str) and method.name == "translate":
        return known.with_syntax(cx, translating.translate, method.name, node, as_text(method.receiver))
    lower = small_functions.METHODS.get((type(kind), method.name))
    if isinstance(kind, types.Match):
        lower = regexes.MATCH_METHODS.get(method.name)
    if lower is None:
        return None
    return calls.with_values(cx, lower, method.name, *calls.arguments(cx, [method.receiver], node, {}))


def iterate(cx: Context, node: ast.Call, each: Callable[[Value], object]) -> bool:
    """Emit a loop over what the call gives, if it is an iterator of the library's."""
    if expressions.static(cx, node.func) is re.finditer:
        pattern, node = regexes.as_method(cx, "finditer", node)
    elif isinstance(node.func, ast.Attribute) and node.func.attr == "finditer":
        if not (found := _pattern_of(cx.capture(lambda: expressions.operand(cx, node.func))[1])):
            return False
        pattern = found
    else:
        return False
    known.with_syntax(cx, regexes.find_each, "finditer", node, each, pattern)
    return True
