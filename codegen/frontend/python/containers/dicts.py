"""The items of dicts: reading, writing and deleting them, looping over them, and the methods that do so."""

from __future__ import annotations

import collections
from collections.abc import Callable
from decimal import Decimal

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op, walk

from ..closures import callables
from ..core import comparisons, constants, expressions, iteration
from ..core.context import Context
from ..core.conversions import coerce, truth
from ..core.refusals import unsupported
from ..core.values import NONE, Each, Operand, Static, Value, boolean, integer, tuple_of
from ..program import types
from . import hash_table, item_types

_ZERO = integer(ir.ZERO)
_TRUE = boolean(ir.TRUE)
_SCALAR_FACTORIES = (int, float, str, bytes, bool, Decimal)


def _require(cx: Context, found: hash_table.Search) -> None:
    cx.fail("KeyError", "no such key", when=ir.negate(found.is_found))


def made_by_factory(cx: Context, kind: types.Dict) -> Value:
    """The value that a defaultdict gives a missing key."""
    if any(kind.factory is each for each in _SCALAR_FACTORIES):
        return constants.value_of(cx, kind.factory())
    is_code = isinstance(kind.factory, int)
    factory = callables.option(cx, kind.factory) if is_code else Static(kind.factory, kind.factory.__name__)
    return expressions.as_value(cx, callables.apply(cx, factory, [], kind.value))


def _looked_up(cx: Context, table: hash_table.HashTable, key: Value) -> tuple[hash_table.Search, Value]:
    """`table[key]`, and where that is."""
    kind = table.kind
    if kind.flavour is not collections.defaultdict:
        found = table.search(key)
        if kind.flavour is collections.Counter:
            return found, _or_else(cx, table, found, _ZERO)
        _require(cx, found)
        return found, cx.frozen(table.value_at(found.position), "value")
    item_types.make_room(cx, kind, key.type)
    found = table.search(coerce(cx, key, kind.key))

    def add() -> None:
        making, value = cx.capture(
            lambda: item_types.fitted(cx, kind, found.key, made_by_factory(cx, kind))[1]
        )
        cx.emit(*making)
        if not _may_change_keys(making):
            table.add(found, value)
            return
        cx.emit(ir.Assign(found.position, _store(cx, table, table.search(found.key), value)))

    cx.emit(ir.If(ir.negate(found.is_found), cx.body(add)))
    return found, cx.frozen(table.value_at(found.position), "value")


def _may_change_keys(body: ir.Body) -> bool:
    return arrays.HEAP.name in walk.assigned(body) or any(
        isinstance(s, ir.Call) for s in walk.statements(body)
    )


def _or_else(cx: Context, table: hash_table.HashTable, found: hash_table.Search, default: Value) -> Value:
    if table.kind.value == types.UNKNOWN and default.type != types.NOTHING:
        item_types.make_room(cx, table.kind, value=default.type)
    default, kind = cx.frozen(default, "default"), table.kind.value
    if isinstance(kind, types.List | types.Dict | types.Deque) and type(default.type) is type(kind):
        default = coerce(cx, default, kind)
    chosen = expressions.choose(cx, found.is_found, lambda: table.value_at(found.position), lambda: default)
    return cx.frozen(chosen, "value")


def _store(cx: Context, table: hash_table.HashTable, found: hash_table.Search, value: Value) -> ir.Expr:
    replacing = cx.body(lambda: table.replace(found.position, value))
    cx.emit(ir.If(found.is_found, replacing, cx.body(lambda: table.add(found, value))))
    return found.position


def item(cx: Context, whole: Value, key: Value) -> Value:
    return _looked_up(cx, hash_table.HashTable(cx, whole), key)[1]


def store(cx: Context, whole: Value, key: Value, value: Value = NONE) -> Value:
    table = hash_table.HashTable(cx, whole)
    key, value = item_types.fitted(cx, table.kind, key, value)
    _store(cx, table, table.search(key), value)
    return NONE


def augment(cx: Context, whole: Value, key: Value, combine: Callable[[Value], Value]) -> None:
    """`whole[key] += ...`, with one search if nothing between can move the entry."""
    table = hash_table.HashTable(cx, whole)
    if table.kind.flavour is collections.Counter:
        key = item_types.fitted(cx, table.kind, key, _ZERO)[0]
    found, old = _looked_up(cx, table, key)
    combining, new = cx.capture(lambda: combine(old))
    cx.emit(*combining)
    if _may_change_keys(combining):
        store(cx, table.value, found.key, new)
        return
    item_types.make_room(cx, table.kind, value=new.type)
    new = cx.frozen(coerce(cx, new, table.kind.value), "value")
    if table.kind.flavour is collections.Counter:
        _store(cx, table, found, new)
    else:
        table.replace(found.position, new)


def discard(cx: Context, whole: Value, key: Value, /) -> Value:
    table = hash_table.HashTable(cx, whole)
    found = table.search(key)
    cx.emit(ir.If(found.is_found, cx.body(lambda: table.remove(found.position))))
    return NONE


def delete(cx: Context, whole: Value, key: Value, /) -> Value:
    table = hash_table.HashTable(cx, whole)
    if table.kind.flavour is collections.Counter:
        return discard(cx, table.value, key)
    found = table.search(key)
    _require(cx, found)
    table.remove(found.position)
    return NONE


def contains(cx: Context, whole: Value, wanted: Value) -> ir.Expr:
    """Of a dict, a set or a view."""
    table, part = (
        hash_table.HashTable(cx, whole),
        whole.type.part if isinstance(whole.type, types.View) else "keys",
    )
    if part == "keys":
        return cx.freeze(table.search(wanted).is_found, "is_found")
    if part == "values" or not types.is_tuple(wanted.type) or len(wanted.items()) != 2:
        return iteration.contains(cx, cx.frozen(wanted), whole)
    key, value = cx.frozen(wanted).items()
    found = table.search(key)

    def is_equal() -> Value:
        return boolean(comparisons.equal(cx, table.value_at(found.position), value))

    return cx.freeze(expressions.choose(cx, found.is_found, is_equal, lambda: boolean(ir.FALSE)).expr)


def iterate(cx: Context, whole: Value, each: Each, *, backwards: bool = False) -> None:
    """Over a dict or a view."""
    table, part = (
        hash_table.HashTable(cx, whole),
        whole.type.part if isinstance(whole.type, types.View) else "keys",
    )

    def give(position: ir.Expr) -> None:
        readers = {"keys": [table.key_at], "values": [table.value_at]}.get(
            part, [table.key_at, table.value_at]
        )
        items = [cx.frozen(read(position), "item") for read in readers]
        each(tuple_of(items) if part == "items" else items[0])

    table.each_position(give, backwards=backwards)


def view(cx: Context, whole: Value, /, *, part: str) -> Value:
    assert isinstance(whole.type, types.Dict)
    return Value(types.View(whole.type, part), whole.parts)


def get(cx: Context, whole: Value, key: Value, default: Value = NONE, /) -> Value:
    table, key, default = (
        hash_table.HashTable(cx, whole),
        cx.frozen(key, "key"),
        cx.frozen(default, "default"),
    )
    return _or_else(cx, table, table.search(key), default)


def pop(cx: Context, whole: Value, key: Value, default: Value | None = None, /) -> Value:
    table, key = hash_table.HashTable(cx, whole), cx.frozen(key, "key")
    default = default and cx.frozen(default, "default")
    found = table.search(key)
    if default is None:
        _require(cx, found)
    value = _or_else(cx, table, found, default) if default else cx.frozen(table.value_at(found.position))
    cx.emit(ir.If(found.is_found, cx.body(lambda: table.remove(found.position))))
    return value


def setdefault(cx: Context, whole: Value, key: Value, default: Value = NONE, /) -> Value:
    table = hash_table.HashTable(cx, whole)
    key, default = item_types.fitted(cx, table.kind, key, default)
    found = table.search(key)
    cx.emit(ir.If(ir.negate(found.is_found), cx.body(lambda: table.add(found, default))))
    return cx.frozen(table.value_at(found.position), "value")


def popitem(cx: Context, whole: Value, /) -> Value:
    return pop_end(cx, whole)


def pop_end(cx: Context, whole: Value, /, last: Value = _TRUE) -> Value:
    table, is_last = hash_table.HashTable(cx, whole), cx.freeze(truth(cx, last))
    cx.fail("KeyError", "dictionary is empty", when=op(O.EQ, table.size, 0))
    if isinstance(is_last, ir.Const):
        position = table.end(is_last=bool(is_last.value))
    else:
        ends = (lambda: integer(table.end(is_last=True)), lambda: integer(table.end(is_last=False)))
        position = expressions.choose(cx, is_last, *ends).expr
    pair = cx.frozen(tuple_of([table.key_at(position), table.value_at(position)]), "item")
    table.remove(position)
    return pair


def move_to_end(cx: Context, whole: Value, /, key: Value, last: Value = _TRUE) -> Value:
    if last != _TRUE:
        raise unsupported(
            "move_to_end() to the front", "keep the order reversed, and loop over reversed(...)"
        )
    table = hash_table.HashTable(cx, whole)
    found = table.search(key)
    _require(cx, found)

    def move() -> None:
        own, value = cx.frozen(table.key_at(found.position)), cx.frozen(table.value_at(found.position))
        table.remove(found.position)
        table.add(attrs.evolve(found, key=own), value)

    cx.emit(ir.If(op(O.NE, found.position, table.end(is_last=True)), cx.body(move)))
    return NONE


def clear(cx: Context, whole: Value, /) -> Value:
    hash_table.HashTable(cx, whole).clear()
    return NONE


def copy(cx: Context, whole: Value, /) -> Value:
    table = hash_table.HashTable(cx, whole)
    return hash_table.new(cx, table.kind, table.value)


def is_dict(operand: Operand) -> bool:
    kind = types.without_none(operand.type) if isinstance(operand, Value) else None
    return isinstance(kind, types.Dict) and not kind.is_set
