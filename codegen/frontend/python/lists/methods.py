"""The methods of lists and bytearrays, and `+=` and `*=`."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import calls, comparisons, expressions, iteration
from ..core.context import Context
from ..core.conversions import as_integer, is_integer
from ..core.refusals import RefusalError, mismatch
from ..core.values import NONE, Operand, Static, Value, integer
from ..library import sequences
from ..program import types
from . import making, primitives, sorting, subscripts
from .primitives import Target

_LAST = integer(ir.const(-1))


def call(cx: Context, receiver: Operand, name: str, node: ast.Call) -> Value | None:
    """The result of a method, or None if the receiver has no such method of a list."""
    kind = getattr(receiver, "type", None)
    is_constant = isinstance(receiver, Static) and isinstance(receiver.obj, list | tuple | bytearray)
    is_tuple = isinstance(receiver, Value) and types.is_tuple(receiver.type)
    if not (isinstance(kind, types.List) or is_constant or is_tuple):
        return None
    if name == "extend" and len(node.args) == 1 and not node.keywords and not is_tuple:
        extend(cx, subscripts.changeable(cx, receiver), node.args[0])
        return NONE
    if name == "sort" and not node.args and not is_tuple and not getattr(kind, "is_bytearray", False):
        sorting.sort(cx, subscripts.changeable(cx, receiver), node)
        return NONE
    lower = _READERS.get(name) or (None if is_tuple else _CHANGERS.get(name))
    if lower is None or (is_tuple and name == "copy"):
        return None
    expect = {"self": kind, "item": kind.item} if isinstance(kind, types.List) and name == "append" else {}
    (receiver, *given), named = calls.arguments(cx, [receiver], node, expect)
    try:
        inspect.signature(lower).bind(cx, receiver, *given, **named)
    except TypeError as error:
        takes = ", ".join(list(inspect.signature(lower).parameters)[2:])
        raise RefusalError("arguments", f"{name}(): {error}", f"it takes ({takes})") from error
    if name in _CHANGERS:
        receiver = subscripts.changeable(cx, receiver)
    return lower(cx, receiver, *(expressions.as_value(cx, each) for each in given))


def extend(cx: Context, target: Target, node: ast.expr) -> None:
    kind, target = primitives.type_of(target), primitives.pinned(cx, target)
    # A bytearray has all the items before it takes any. A list takes each as it comes.
    if kind.is_bytearray or isinstance(node, ast.List | ast.Tuple | ast.ListComp):
        primitives.extend(cx, target, making.run_from(cx, kind, node))
    elif items := making.list_or_bytes(cx, node, primitives.plain(kind)):
        primitives.extend(cx, target, making.run_for(cx, kind, items))
    else:
        iteration.iterate(
            cx, node, lambda item: primitives.append(cx, target, making.item_parts(cx, kind, item))
        )


def augment(cx: Context, target: Target, operator: ast.operator, node: ast.expr) -> None:
    """`target += node` or `target *= node`."""
    if isinstance(operator, ast.Add) and not primitives.type_of(target).is_bytearray:
        extend(cx, target, node)
        return
    target = primitives.pinned(cx, target)
    given = expressions.value(cx, node)
    if isinstance(operator, ast.Mult):
        primitives.replace_all(cx, target, making.repeated(cx, primitives.view(cx, target), given))
    elif isinstance(operator, ast.Add) and sequences.is_bytes_like(given.type):
        primitives.extend(cx, target, making.run_for(cx, primitives.BYTEARRAY, given))
    elif isinstance(operator, ast.Add):
        raise mismatch("bytes", given.type)
    else:
        raise RefusalError("type", "a list has only += and *=", "change its items in a loop")


def _append(cx: Context, target: Target, item: Value, /) -> Value:
    primitives.append(cx, target, making.item_parts(cx, primitives.type_of(target), item))
    return NONE


def _insert(cx: Context, target: Target, index: Value, item: Value, /) -> Value:
    kind, where = primitives.type_of(target), cx.share(as_integer(cx, index).expr)
    run = primitives.run_of(kind, making.item_parts(cx, kind, item))
    start = subscripts.extent(cx, primitives.view(cx, target), (where, None))[0]
    primitives.splice(cx, target, start, ir.ZERO, run)
    return NONE


def _pop(cx: Context, target: Target, index: Value = _LAST, /) -> Value:
    items = primitives.view(cx, target)
    position = cx.freeze(subscripts.position_in(cx, items, index), "position")
    item = cx.frozen(primitives.item_at(cx, items, position), "popped")
    if index.parts == _LAST.parts:
        primitives.truncate(cx, target, position)
    else:
        subscripts.delete_item(cx, target, position)
    return item


def _remove(cx: Context, target: Target, item: Value, /) -> Value:
    target = primitives.pinned(cx, target)
    subscripts.delete_item(cx, target, _index(cx, target, item).expr)
    return NONE


def _clear(cx: Context, target: Target, /) -> Value:
    primitives.truncate(cx, target, ir.ZERO)
    return NONE


def _reverse(cx: Context, target: Target, /) -> Value:
    """From a copy, as swapping would go to and fro between the two ends."""
    old = _copy(cx, target)
    size = cx.freeze(primitives.length(old), "size")
    if primitives.type_of(old).item != types.UNKNOWN:
        with primitives.each_position(cx, size) as position:
            item = primitives.item_at(cx, old, op(O.MAX, op(O.SUB, op(O.SUB, size, 1), position), 0))
            primitives.put(cx, target, position, primitives.parts_of(item))
    return NONE


def _copy(cx: Context, items: Operand, /) -> Value:
    return subscripts.slice_of(cx, expressions.as_value(cx, items), (None, None))


def _wanted(cx: Context, items: Operand, item: Value) -> Value:
    kind = getattr(items, "type", None)
    if isinstance(kind, types.List) and kind.is_bytearray:
        if not is_integer(types.without_none(item.type)):
            raise RefusalError("unsupported", "this takes one byte, as an int", "use find() for several")
        item = making.fitted(cx, kind, item)
    return cx.frozen(item, "wanted")


def _count(cx: Context, items: Operand, item: Value, /) -> Value:
    wanted, count = _wanted(cx, items, item), cx.variables("count", types.INT).vars[0]
    cx.emit(ir.Assign(count, ir.ZERO))

    def test(each: Value) -> None:
        cx.emit(ir.If(comparisons.equal(cx, each, wanted), (ir.Assign(count, op(O.ADD, count, 1)),)))

    iteration.iterate_operand(cx, items, test)
    return integer(cx.freeze(count))


def _index(
    cx: Context, items: Operand, item: Value, start: Value | None = None, stop: Value | None = None, /
) -> Value:
    wanted, position = _wanted(cx, items, item), cx.variables("position", types.INT).vars[0]
    first: ir.Expr = ir.ZERO
    if start:
        whole = expressions.as_value(cx, items)
        bounds = (as_integer(cx, start).expr, as_integer(cx, stop).expr if stop else None)
        bounds = (cx.freeze(bounds[0]), bounds[1] and cx.freeze(bounds[1]))
        first = cx.freeze(subscripts.extent(cx, whole, bounds)[0], "start")
        items = subscripts.slice_of(cx, whole, bounds)
    cx.emit(ir.Assign(position, first))

    def search(label: str) -> None:
        def test(each: Value) -> None:
            cx.emit(ir.If(comparisons.equal(cx, each, wanted), (ir.Break(label),)))
            cx.emit(ir.Assign(position, op(O.ADD, position, 1)))

        iteration.iterate_operand(cx, items, test)
        cx.fail("ValueError", "the item is not in the list")

    cx.labelled("search", search)
    found = cx.temporary("found", ir.scalars.integer(0, ir.scalars.MAX_ITEMS))
    cx.emit(ir.Assign(found, position))
    return integer(found)


_READERS: dict[str, Callable[..., Value]] = {"copy": _copy, "count": _count, "index": _index}
_CHANGERS: dict[str, Callable[..., Value]] = {
    "append": _append,
    "insert": _insert,
    "pop": _pop,
    "remove": _remove,
    "clear": _clear,
    "reverse": _reverse,
}
