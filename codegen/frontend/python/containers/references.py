"""What any container has: a length, and a type that each of its names must agree with."""

from __future__ import annotations

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op

from ..core.context import Context
from ..core.refusals import RefusalError, mismatch
from ..core.values import Value
from ..lists import item_types as of_lists
from ..program import layout, types

Container = types.Dict | types.Deque


def as_list(kind: Container) -> types.List:
    item = kind.item if isinstance(kind, types.Deque) else types.Tuple((kind.key, kind.value))
    return types.List(item, origin=kind.origin)


def length(whole: Value) -> ir.Expr:
    """The first of its counts is a table's size, and the position of a deque's first item."""
    if isinstance(whole.type, types.AnyTuple):
        return arrays.length(whole.expr)
    first = arrays.item(whole.parts[-1], ir.ZERO, 0, layout.COUNT)
    if isinstance(whole.type, types.Deque):
        return op(O.MAX, op(O.SUB, arrays.length(whole.parts[0]), first), 0)
    return first


def coerced(cx: Context, value: Value, wanted: Container) -> Value:
    """Another name for the same container, which must therefore hold the very same types."""
    given = value.type
    if not isinstance(given, Container) or type(given) is not type(wanted):
        raise mismatch(types.describe(wanted), given)
    if isinstance(given, types.Dict) and isinstance(wanted, types.Dict):
        if given.is_set != wanted.is_set:
            raise mismatch(types.describe(wanted), given)
        if (given.flavour, given.factory) != (wanted.flavour, wanted.factory):
            message = f"a {types.describe(given)} would not behave as a {types.describe(wanted)} does"
            hint = (
                f"annotate it as a {given.flavour.__name__}, or copy it with {wanted.flavour.__name__}(...)"
            )
            raise RefusalError("type", message, hint)
    if given != wanted:
        of_lists.unify(cx, as_list(given), as_list(wanted))
        raise mismatch(types.describe(wanted), given)
    return Value(wanted, value.parts)


def adopted(annotated: types.Type, given: types.Type) -> types.Type:
    """An annotation may call a Counter `dict` or a quotient `Decimal`, or name a base class.

    The value is kept.
    """
    match annotated, given:
        case types.Dict(), types.Dict() if annotated.is_set == given.is_set:
            value = adopted(annotated.value, given.value)
            return attrs.evolve(annotated, value=value, flavour=given.flavour, factory=given.factory)
        case types.Object(base), types.Object(cls) if issubclass(cls, base):
            return given
        case types.AnyDecimal(), types.Quotient() | types.AnyDecimal(is_quotient=True):
            return given
        case types.Optional(inner), _:
            return types.Optional(adopted(inner, types.without_none(given)))
        case types.Tuple(items, None), types.Tuple(others) if len(items) == len(others):
            return types.Tuple(tuple(map(adopted, items, others)))
    return annotated
