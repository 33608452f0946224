"""The type of the items of a list that has no annotation.

Such a list's type has an `origin`, which names the expression that makes it. When it turns out to need other
items, that is noted for the origin, and the function is lowered again. So `rows = []` gets its type from a
later `rows.append(1)`, and `[[] for _ in range(n)]` from `graph[a].append(b)`.
"""

from __future__ import annotations

import ast
from collections.abc import Hashable

import attrs

from doomc.codegen.ir import scalars

from ..core.context import Context
from ..core.refusals import LowerAgainError
from ..program import types

_MOST_CHANGES = 6
"""Uses that disagree would otherwise take turns for ever."""


def made_at(
    cx: Context, where: ast.AST | Hashable, expect: types.Type | None, role: str = "list"
) -> types.List:
    """The type of the list that an expression makes. Its items may still be unknown.

    The `role` tells a set from the list that is then collected from it.
    """
    expect = expect and types.without_none(expect)
    if isinstance(expect, types.List) and not expect.is_bytearray:
        return attrs.evolve(expect, is_packed=False)
    if isinstance(where, ast.AST):
        where = tuple(
            getattr(where, name, 0) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")
        )
    origin = (cx.scope.function, cx.span, where, role)
    return types.List(cx.declarations.item_types.get(origin, [types.UNKNOWN])[-1], origin=origin)


def with_room_for(held: types.Type, given: types.Type) -> types.Type:
    """An item's type, with the None or the places that another has."""
    if types.UNKNOWN in (held, given) or held == given:
        return given if held == types.UNKNOWN else held
    if types.NOTHING in (held, given):
        return types.Optional(types.without_none(given if held == types.NOTHING else held))
    match held, given:
        case (types.Optional(), _) | (_, types.Optional()):
            return types.Optional(with_room_for(types.without_none(held), types.without_none(given)))
        case types.Tuple(items, None), types.Tuple(others, None) if len(items) == len(others):
            return types.Tuple(tuple(map(with_room_for, items, others)))
        case types.Decimal(digits, scale), types.Decimal() if given.scale > scale:
            return types.Decimal(max(digits, given.digits, scalars.SHORT_DIGITS), given.scale)
        case types.Decimal(), types.AnyDecimal():
            return given
        case types.Int(unit=None), types.Float(False):
            return types.Float(is_inferred=True)
        case (types.List(types.Unknown()), types.List()) | (types.Tuple(_, None), types.AnyTuple()):
            return given
        case types.Function() | types.Callables(), _:
            return types.either_callable(held, given) or held
    return held


def make_room(cx: Context, kind: types.List, item: types.Type) -> None:
    """Let a list take an item of this type too, if that can be inferred."""
    # An inner list has an origin of its own.
    if not isinstance(kind.item, types.List) or not isinstance(item, types.List):
        _change(cx, kind, with_room_for(kind.item, item))


def unify(cx: Context, given: types.List, wanted: types.List) -> None:
    """Give two lists that may be one the same items, if that can be inferred."""
    _change(cx, wanted, with_room_for(wanted.item, given.item))
    _change(cx, given, wanted.item)
    _change(cx, wanted, given.item)


def _change(cx: Context, kind: types.List, item: types.Type) -> None:
    declarations, origin = cx.declarations, kind.origin
    if origin is None or item in (kind.item, types.UNKNOWN) or _mentions(item, origin):
        return
    earlier = declarations.item_types.setdefault(origin, [])
    if len(earlier) >= _MOST_CHANGES:
        return
    for inferred in (declarations.item_types, declarations.widened):
        for key in [key for key, kinds in inferred.items() if kinds and _mentions(kinds[-1], origin)]:
            del inferred[key]
    earlier.append(item)
    raise LowerAgainError


def _mentions(kind: types.Type, origin: Hashable) -> bool:
    return any(getattr(each, "origin", None) == origin for each in types.within(kind))
