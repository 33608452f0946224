"""`list.sort`, and `sorted` of what no query can sort: a merge sort, from the bottom up.

It reads and writes its arrays in order, which suits their chunks.
"""

from __future__ import annotations

import ast
from collections.abc import Callable

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars, walk

from ..core import comparisons, expressions, iteration
from ..core.context import Context
from ..core.conversions import coerce, item_type
from ..core.refusals import RefusalError
from ..core.values import Value, boolean, tuple_of
from ..library import reductions, special_methods
from ..program import types
from ..queries import recognition
from . import making, primitives
from .primitives import Target

_POSITION = scalars.integer(0, 2 * scalars.MAX_ITEMS)


def _options(node: ast.Call) -> tuple[ast.expr | None, ast.expr | None]:
    options = {keyword.arg: keyword.value for keyword in node.keywords}
    if not options.keys() <= {"key", "reverse"}:
        raise RefusalError("arguments", "wrong arguments for a sort", "sorted(items, key=..., reverse=...)")
    key = options.get("key")
    return None if isinstance(key, ast.Constant) and key.value is None else key, options.get("reverse")


def _descends(cx: Context, reverse: ast.expr | None) -> ir.Expr:
    return cx.freeze(expressions.condition(cx, reverse), "descends") if reverse else ir.FALSE


def each_in_order(cx: Context, node: ast.Call, each: Callable[[Value], object]) -> None:
    """A loop over `sorted(...)`."""
    key, reverse = _options(node)
    # Python has all the items before it asks for `reverse` or for any key.
    items = making.collect(cx, node.args[0], None)
    descends = _descends(cx, reverse)
    in_order = _merged(cx, _with_keys(cx, items, key) if key else items, key, descends)
    iteration.iterate_operand(cx, in_order, lambda item: each(item.items()[1] if key else item))


def sort(cx: Context, target: Target, node: ast.Call) -> None:
    key, reverse = _options(node)
    target = primitives.pinned(cx, target)
    descends = _descends(cx, reverse)
    now = primitives.view(cx, target)
    items = primitives.new(cx, primitives.plain(primitives.type_of(now)), primitives.whole(now), "unsorted")
    was_changed: ir.Expr = ir.FALSE
    if key:
        first = cx.capture(lambda: primitives.item_at(cx, items, ir.ZERO))[1]
        stand_in = Value(first.type, cx.variables("item", first.type).vars)
        may_look = primitives.type_of(target).is_packed or _reads_arrays(cx, key, stand_in)
        keying, pairs = cx.capture(lambda: _with_keys(cx, items, key))
        if may_look:
            was_changed = _while_empty(cx, target, items, keying)
        else:
            cx.emit(*keying)
        items = pairs
    in_order = _merged(cx, items, key, descends)
    with primitives.each_position(cx, primitives.length(in_order)) as position:
        item = primitives.item_at(cx, in_order, position)
        primitives.put(cx, target, position, primitives.parts_of(item.items()[1] if key else item))
    cx.fail("ValueError", "list modified during sort", when=was_changed)


def _reads_arrays(cx: Context, key: ast.expr, item: Value) -> bool:
    body = cx.declarations.with_callees(cx.body(lambda: cx.frozen(reductions.apply_key(cx, key, item))))
    return body is None or any(
        ir.arrays.HEAP in (*walk.reads(stmt), *walk.targets(stmt)) for stmt in walk.statements(body)
    )


def _while_empty(cx: Context, target: Target, items: Value, keying: ir.Body) -> ir.Expr:
    """Python empties a list while it works out the keys. Gives whether anything was put in it."""
    was_changed = cx.variables("was_changed", types.BOOL).vars[0]
    primitives.truncate(cx, target, ir.ZERO)
    noting = cx.body(
        lambda: cx.emit(ir.Assign(was_changed, op(O.NE, primitives.length(primitives.view(cx, target)), 0)))
    )
    restoring = cx.body(lambda: primitives.replace_all(cx, target, primitives.whole(items)))
    cx.emit(ir.Assign(was_changed, ir.FALSE), ir.Try((*keying, *noting), (), (), restoring))
    return was_changed


def _with_keys(cx: Context, items: Value, key: ast.expr) -> Value:
    """A list of each item's key, and the item."""
    made: list[tuple[ir.Body, Value]] = []

    def add(item: Value) -> None:
        item = cx.frozen(item, "item")
        rank = reductions.apply_key(cx, key, item)
        rank = coerce(cx, rank, item_type(rank.type))
        kind = types.List(types.Tuple((rank.type, item.type)))
        made.append(cx.capture(lambda: primitives.new(cx, kind, primitives.run_of(kind), "keyed")))
        primitives.append(cx, made[0][1], tuple_of([rank, item]).parts)

    loop = cx.body(lambda: iteration.iterate_operand(cx, items, add))
    cx.emit(*made[0][0], *loop)
    return made[0][1]


def _is_sortable(kind: types.Type) -> bool:
    if (
        special_methods.is_ordered(kind)
        or kind in (types.BLOB, types.TEXT_BLOB)
        or isinstance(kind, types.Regional)
    ):
        return True
    if isinstance(kind, types.Tuple) and types.is_tuple(kind):
        return all(map(_is_sortable, kind.items))
    if isinstance(kind, types.Object):
        return True  # Comparing two says what is wrong with it.
    return (
        _is_sortable(kind.item)
        if isinstance(kind, types.List | types.AnyTuple)
        else recognition.is_sortable(kind)
    )


def _merged(cx: Context, items: Value, key: ast.expr | None, descends: ir.Expr) -> Value:
    """The items in order. Those that are equal keep theirs. The array that is given is used up."""
    kind = attrs.evolve(primitives.plain(primitives.type_of(items)), origin=None)

    def rank(item: Value) -> Value:
        return item.items()[0] if key else item

    ranked = rank(cx.capture(lambda: primitives.item_at(cx, items, ir.ZERO))[1]).type
    if not _is_sortable(ranked):
        hint = "sort by numbers, strings, dates or tuples of them; give None a stand-in, as in `n or 0`"
        raise RefusalError("type", f"cannot order {types.describe(ranked)}", hint, key)

    def comes_before(first: Value, second: Value) -> ir.Expr:
        def is_less(a: Value, b: Value) -> Value:
            """Python asks only `<`."""
            return boolean(comparisons.ordered(cx, O.LT, rank(a), rank(b)))

        if isinstance(descends, ir.Const):
            return (is_less(second, first) if descends.value else is_less(first, second)).expr
        return expressions.choose(
            cx, descends, lambda: is_less(second, first), lambda: is_less(first, second)
        ).expr

    source, merged = (cx.variables(hint, kind) for hint in ("runs", "merged"))
    width, start = (cx.names.var(hint, _POSITION) for hint in ("width", "start"))
    size = cx.freeze(primitives.length(items), "size")
    cx.write(source, items)
    cx.write(merged, primitives.new(cx, kind, primitives.run_of(kind)))
    cx.emit(ir.Assign(width, ir.ONE))
    with primitives.loop_until(cx, op(O.GE, width, size), "sorting"):
        primitives.truncate(cx, cx.read(merged), ir.ZERO)
        cx.emit(ir.Assign(start, ir.ZERO))
        with primitives.loop_until(cx, op(O.GE, start, size), "runs"):
            middle = cx.freeze(op(O.MIN, op(O.ADD, start, width), size), "middle")
            stop = cx.freeze(op(O.MIN, op(O.ADD, middle, width), size), "stop")
            _merge(cx, cx.read(source), cx.read(merged), (start, middle, stop), comes_before)
            cx.emit(ir.Assign(start, stop))
        spare = cx.frozen(cx.read(source))
        cx.write(source, cx.read(merged))
        cx.write(merged, spare)
        cx.emit(ir.Assign(width, op(O.MUL, width, 2)))
    return cx.frozen(cx.read(source), "in_order")


def _merge(
    cx: Context,
    source: Value,
    merged: Value,
    bounds: tuple[ir.Expr, ir.Expr, ir.Expr],
    comes_before: Callable[[Value, Value], ir.Expr],
) -> None:
    """Append two neighbouring runs as one. The first is not empty."""
    start, middle, stop = bounds
    item = primitives.type_of(source).item
    left, right = (cx.variables(hint, item) for hint in ("left", "right"))
    first, second = (cx.names.var(hint, _POSITION) for hint in ("first", "second"))
    takes_right = cx.variables("takes_right", types.BOOL).vars[0]
    cx.emit(ir.Assign(first, start), ir.Assign(second, middle))
    cx.write(left, primitives.item_at(cx, source, first))
    cx.write(right, primitives.item_at(cx, source, cx.freeze(op(O.MIN, second, op(O.SUB, stop, 1)))))

    def take(is_right: bool) -> None:
        head, position, end = (right, second, stop) if is_right else (left, first, middle)
        cx.write(taken, cx.read(head))
        cx.emit(ir.Assign(position, op(O.ADD, position, 1)))
        cx.emit(
            ir.If(
                op(O.LT, position, end),
                cx.body(lambda: cx.write(head, primitives.item_at(cx, source, position))),
            )
        )

    taken = cx.variables("taken", item)
    with primitives.loop_until(cx, ir.all_of(op(O.GE, first, middle), op(O.GE, second, stop)), "merging"):
        comparing = cx.body(
            lambda: cx.emit(ir.Assign(takes_right, comes_before(cx.read(right), cx.read(left))))
        )
        has_both = ir.all_of(op(O.LT, first, middle), op(O.LT, second, stop))
        cx.emit(ir.If(has_both, comparing, (ir.Assign(takes_right, op(O.LT, second, stop)),)))
        cx.emit(ir.If(takes_right, cx.body(lambda: take(True)), cx.body(lambda: take(False))))
        primitives.append(cx, merged, primitives.parts_of(cx.read(taken)))
