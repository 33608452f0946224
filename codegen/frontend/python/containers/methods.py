"""Finds the method of a dict, a set or a deque, and the functions of heapq and bisect."""

from __future__ import annotations

import ast
import bisect
import collections
import functools
import heapq
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from ..closures import callables, definitions, expansion
from ..core import calls, expressions
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import NONE, Operand, Static, Value
from ..iterators import standard
from ..lists import methods as list_methods
from ..program import types
from . import deques, dicts, making, operators, recipes, set_order, tuples

Lower = Callable[..., Operand]
_HEAPQ = ("heappush", "heappop", "heapreplace", "heappushpop", "heapify", "nsmallest", "nlargest")
_BISECT = ("bisect_left", "bisect_right", "insort_left", "insort_right")
FUNCTIONS: dict[Any, tuple[Callable[..., Any], ...]] = {
    **{getattr(heapq, name): (getattr(recipes, name),) for name in _HEAPQ},
    **{getattr(bisect, name): (getattr(recipes, name),) for name in _BISECT},
}


def follow(cx: Context, recipe: Callable[..., Any], *given: Operand) -> Operand:
    return expansion.call(cx, definitions.of_recipe(recipe), list(given))


def call(cx: Context, receiver: Operand, name: str, node: ast.Call) -> Operand | None:
    """The result of a method, or None if the receiver is not a container."""
    if isinstance(receiver, Static) and isinstance(receiver.obj, Mapping | set | frozenset):
        return _of_constant(cx, receiver, name, node)
    kind = receiver.type if isinstance(receiver, Value) else None
    if isinstance(receiver, Value) and isinstance(kind, types.AnyTuple) and name in ("count", "index"):
        return list_methods.call(cx, tuples.as_list(receiver), name, node)
    if not isinstance(kind, types.Dict | types.Deque | types.View):
        return None
    known = _methods_of(kind)
    if name == "pop" and isinstance(kind, types.Dict) and kind.is_set:
        raise RefusalError("order", set_order.refusal("pop()").message, "take min(s), and remove that")
    if name not in known:
        message = f"{types.describe(kind)} has no method {name} that compiles"
        raise RefusalError("attribute", message, f"it has {', '.join(sorted(known))}")
    positional, named = calls.arguments(cx, [receiver], node, _expected(kind, name))
    lower = known[name]
    if isinstance(lower, tuple):
        return standard.call_recipe(cx, name, lower, positional, named)
    if name not in _OF_ITERABLES:
        positional = [expressions.as_value(cx, each) for each in positional]
        named = {key: expressions.as_value(cx, each) for key, each in named.items()}
    try:
        inspect.signature(lower).bind(cx, *positional, **named)
    except TypeError as error:
        hint = f"it takes ({', '.join(list(inspect.signature(lower).parameters)[2:])})"
        raise RefusalError("arguments", f"{name}(): {error}", hint) from error
    return lower(cx, *(definitions.held(cx, each) for each in positional), **named)


def _expected(kind: types.Dict | types.Deque | types.View, name: str) -> dict[str, types.Type]:
    if isinstance(kind, types.Deque) and name in ("append", "appendleft"):
        return {"self": kind, "item": kind.item}
    if isinstance(kind, types.Dict) and name in ("get", "pop", "setdefault"):
        return {"self": kind, "key": kind.key, "default": kind.value}
    return {}


def _of_constant(cx: Context, table: Static, name: str, node: ast.Call) -> Operand | None:
    if isinstance(table.obj, Mapping):
        if name in ("keys", "values", "items") and not node.args and not node.keywords:
            return Static(tuple(getattr(table.obj, name)()), f"{table.name}_{name}")
        if name == "copy":
            return call(cx, operators.dict_of(cx, table), name, node)
        if name == "get":
            return None
    elif name in _of_any_set():
        return call(cx, operators.as_set(cx, table), name, node)
    hint = f"change a copy, made with {type(table.obj).__name__}({table.name}), or keep what lasts in a table"
    raise RefusalError("constant", f"{table.name} is a constant, so it has no {name}() here", hint)


def _updated(sign: int) -> Lower:
    def lower(cx: Context, whole: Value, other: Operand | None = None, /, **named: Operand) -> Value:
        named = {key: definitions.held(cx, each) for key, each in named.items()}
        if other:
            making.update(cx, whole, other, sign)
        making.update_by_name(cx, whole, named, sign)
        return NONE

    return lower


def _combined(operator: ast.operator, *, in_place: bool) -> Lower:
    def lower(cx: Context, whole: Value, /, *others: Operand) -> Value:
        result = whole if in_place or others else dicts.copy(cx, whole)
        for each in others:
            result = operators.combine_sets(cx, operator, result, each, in_place=in_place)
        return NONE if in_place else result

    return lower


def _tested(recipe: Callable[..., Any], *, needs_set: bool = False) -> Lower:
    def lower(cx: Context, whole: Value, other: Operand, /) -> Operand:
        other = operators.searchable(cx, other) if needs_set else set_order.in_any_order(other)
        return follow(cx, recipe, set_order.in_any_order(whole), other)

    return lower


def _extended(recipe: Callable[..., Any]) -> Lower:
    def lower(cx: Context, whole: Value, items: Operand, /) -> Operand:
        if isinstance(items, Value) and isinstance(items.type, types.Deque):  # It may be the same one.
            items = callables.apply(cx, Static(list), [items])
        return follow(cx, recipe, whole, items)

    return lower


_ALGEBRA: dict[str, ast.operator] = {
    "union": ast.BitOr(),
    "intersection": ast.BitAnd(),
    "difference": ast.Sub(),
    "symmetric_difference": ast.BitXor(),
}
_IN_PLACE = {("update" if name == "union" else f"{name}_update"): each for name, each in _ALGEBRA.items()}
_OF_ITERABLES = {
    *_ALGEBRA,
    *_IN_PLACE,
    "subtract",
    "issubset",
    "issuperset",
    "isdisjoint",
    "extend",
    "extendleft",
}
Methods = dict[str, Lower | tuple[Callable[..., Any], ...]]


def _of_any_set() -> Methods:
    return {
        **{name: _combined(operator, in_place=False) for name, operator in _ALGEBRA.items()},
        "issubset": _tested(recipes.is_subset, needs_set=True),
        "issuperset": _tested(recipes.has_all),
        "isdisjoint": _tested(recipes.has_none),
        "copy": dicts.copy,
    }


def _of_set() -> Methods:
    return _of_any_set() | {
        **{name: _combined(operator, in_place=True) for name, operator in _IN_PLACE.items()},
        "add": lambda cx, whole, item, /: dicts.store(cx, whole, item),
        "remove": dicts.delete,
        "discard": dicts.discard,
        "clear": dicts.clear,
    }


def _of_dict() -> Methods:
    views: Methods = {part: functools.partial(dicts.view, part=part) for part in ("keys", "values", "items")}
    plain = (dicts.get, dicts.pop, dicts.setdefault, dicts.popitem, dicts.clear, dicts.copy)
    return views | {each.__name__: each for each in plain} | {"update": _updated(1)}


def _of_deque() -> Methods:
    written = (recipes.rotate, recipes.reverse, recipes.count, recipes.index, recipes.remove)
    return {
        **{each.__name__: each for each in (deques.append, deques.appendleft, deques.clear, deques.copy)},
        **{each.__name__: (each,) for each in written},
        "pop": lambda cx, whole, /: deques.pop(cx, whole),
        "popleft": lambda cx, whole, /: deques.pop(cx, whole, at_front=True),
        "extend": _extended(recipes.append_all),
        "extendleft": _extended(recipes.append_all_left),
    }


def _methods_of(kind: types.Dict | types.Deque | types.View) -> Methods:
    if isinstance(kind, types.Deque):
        return _of_deque()
    if isinstance(kind, types.View):
        return {} if kind.part == "values" else {"isdisjoint": _tested(recipes.has_none)}
    if kind.is_set:
        return _of_set() if kind.flavour is set else _of_any_set()
    if kind.flavour is collections.OrderedDict:
        return _of_dict() | {"popitem": dicts.pop_end, "move_to_end": dicts.move_to_end}
    if kind.flavour is not collections.Counter:
        return _of_dict()
    return _of_dict() | {
        "subtract": _updated(-1),
        "total": (recipes.total,),
        "elements": (recipes.elements,),
        "most_common": (recipes.most_common, recipes.some_most_common),
    }
