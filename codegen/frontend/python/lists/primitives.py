"""The few things that are done to a list, whether it is an array or a field's packed bytes.

Positions and counts lie inside the list, and parts already have its item's type.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op, scalars
from doomc.codegen.manifest.slot_code import EMPTY

from ..core.context import Context
from ..core.refusals import RefusalError, mismatch
from ..core.values import Field, Operand, Place, Value, may_fail
from ..program import layout, types

Target = Value | Place
"""A list that may be changed: an array, or the field that holds a packed one."""
BYTEARRAY = types.List(types.U8, is_bytearray=True)


def is_list(operand: Operand) -> bool:
    return isinstance(operand, Target) and isinstance(operand.type, types.List)


def type_of(target: Target) -> types.List:
    if not isinstance(target.type, types.List):
        raise mismatch("a list", target.type)
    return target.type


def plain(kind: types.List) -> types.List:
    """The type of a new list that has the same kind of items."""
    return attrs.evolve(kind, limit=None, is_packed=False)


def view(cx: Context, target: Target) -> Value:
    """The list as it is now."""
    return target if isinstance(target, Value) else cx.read(target)


def pinned(cx: Context, target: Target) -> Target:
    """The same list, whatever is assigned later to the variable that names it, or its row."""
    if isinstance(target, Field):
        return attrs.evolve(target, row=cx.freeze(target.row))
    return cx.frozen(target, "items") if isinstance(target, Value) else target


def _scalar(kind: types.List) -> ir.Scalar:
    return layout.scalars_of(plain(kind))[0]


def length(items: Value) -> ir.Expr:
    kind = type_of(items)
    return layout.packing_of(kind).length(items.expr) if kind.is_packed else arrays.length(items.expr)


def item_at(cx: Context, items: Value, position: ir.Expr) -> Value:
    kind = type_of(items)
    if kind.item == types.UNKNOWN:
        raise RefusalError(
            "annotation", "an empty list has no item type", "annotate it: `items: list[int] = []`"
        )
    parts, held = layout.scalars_of(kind.item), items.expr
    if len(parts) != 1:
        held, position = cx.share(held), cx.share(position, "position")
    if kind.is_packed:
        packing = layout.packing_of(kind)
        return Value(kind.item, tuple(packing.read(held, position, n, cx.share) for n in range(len(parts))))
    return Value(kind.item, tuple(arrays.item(held, position, n, like) for n, like in enumerate(parts)))


def parts_of(item: Value) -> tuple[ir.Expr, ...]:
    """An item with no parts, such as None, is given one."""
    return item.parts or (ir.TRUE,)


def run_of(kind: types.List, parts: Sequence[ir.Expr] = ()) -> ir.Expr:
    return arrays.items_of(_scalar(kind), parts)


def run_of_bytes(data: ir.Expr) -> ir.Expr:
    """Repeated bytes are never made as a string, which might be too long for one."""
    match data:
        case ir.Op(O.REPEAT, (piece, times)):
            return arrays.repeated(run_of_bytes(piece), op(O.MAX, times, 0))
    return layout.packing_of(BYTEARRAY).unpacked(_scalar(BYTEARRAY), data)


def range_of(items: Value, start: ir.Expr, count: ir.Expr) -> ir.Expr:
    kind = type_of(items)
    if not kind.is_packed:
        return arrays.range_of(items.expr, start, count)
    packing = layout.packing_of(kind)
    return packing.unpacked(_scalar(kind), packing.slice(items.expr, start, count))


def whole(items: Value) -> ir.Expr:
    kind = type_of(items)
    if kind.is_packed:
        return layout.packing_of(kind).unpacked(_scalar(kind), items.expr)
    return arrays.whole(items.expr)


def packed(cx: Context, kind: types.List, run: ir.Expr) -> ir.Expr:
    """The bytes for a run of this kind of list."""
    packing = layout.packing_of(kind)
    match run:
        case ir.Op(O.ITEMS, (_, *parts)):
            return packing.items(parts, cx.share)
        case ir.Op(O.UNPACKED, (_, data, _)):
            return data
        case ir.Op(O.REPEATED, (inner, times)) if kind.is_bytearray and inner.type.high == 1:
            return op(O.REPEAT, packed(cx, kind, inner), times)
    return packing.packed(run)


def as_bytes(cx: Context, value: Value) -> Value:
    """The contents of a bytearray or a blob. Any other value is left alone."""
    if value.type == types.BLOB:
        return Value(types.Bytes(), (op(O.SHORTEN, value.expr),))
    if not isinstance(value.type, types.List) or not value.type.is_bytearray:
        return value
    return Value(types.Bytes(), (packed(cx, value.type, whole(cx.shared(value))),))


def new(cx: Context, kind: types.List, run: ir.Expr, hint: str = "items") -> Value:
    made = cx.temporary(hint, _scalar(kind))
    cx.emit(ir.New(made, run, _limit(kind)))
    return Value(attrs.evolve(kind, is_packed=False), (made,))


def _limit(kind: types.List) -> int:
    return min(kind.limit or scalars.MAX_ITEMS, scalars.MAX_ITEMS)


def within_limit(data: ir.Expr, kind: types.List) -> ir.Expr:
    """The bytes for a packed list, or an overflow."""
    most = layout.scalars_of(kind)[0].high
    return data if data.type.high <= most else op(O.NARROW, data, 0, most)


def check_length(cx: Context, items: Value, wanted: types.List) -> None:
    """Overflow if an array is longer than the type allows."""
    limit, last = _limit(wanted), cx.block[-1] if cx.block else None
    if _limit(type_of(items)) <= limit:
        return
    if isinstance(last, ir.New) and last.target == items.expr:
        cx.block[-1] = attrs.evolve(last, limit=min(last.limit, limit))
    else:
        cx.freeze(op(O.NARROW, length(items), 0, limit), "unused")


def _change(
    cx: Context, target: Target, stmt: Callable[[ir.Expr], ir.Stmt], repack: Callable[[ir.Expr], ir.Expr]
) -> None:
    kind = type_of(target)
    if not kind.is_packed:
        cx.emit(stmt(view(cx, target).expr))
    elif isinstance(target, Value):
        raise RefusalError("alias", "this is a copy of a field's list", "change the list through its field")
    else:
        cx.write(target, Value(kind, (within_limit(repack(cx.read(target).expr), kind),)))


def put(cx: Context, target: Target, position: ir.Expr, parts: Sequence[ir.Expr]) -> None:
    kind = type_of(target)
    # Python has the item before it looks at the index.
    numbered = tuple(enumerate(cx.freeze(each) if may_fail(each) else each for each in parts))
    _change(
        cx,
        target,
        lambda array: ir.Put(array, numbered, position),
        lambda data: layout.packing_of(kind).patched(data, position, numbered, cx.share),
    )


def extend(cx: Context, target: Target, run: ir.Expr) -> None:
    kind = type_of(target)
    _change(
        cx,
        target,
        lambda array: ir.Extend(array, run, _limit(kind)),
        lambda data: op(O.CONCAT, data, packed(cx, kind, run)),
    )


def append(cx: Context, target: Target, parts: Sequence[ir.Expr]) -> None:
    extend(cx, target, run_of(type_of(target), parts))


def splice(cx: Context, target: Target, start: ir.Expr, count: ir.Expr, run: ir.Expr) -> None:
    kind = type_of(target)
    _change(
        cx,
        target,
        lambda array: ir.Splice(array, start, count, run, _limit(kind)),
        lambda data: layout.packing_of(kind).spliced(data, start, count, packed(cx, kind, run)),
    )


def replace_all(cx: Context, target: Target, run: ir.Expr) -> None:
    kind = type_of(target)
    if kind.is_packed and not isinstance(target, Value):
        cx.write(target, Value(kind, (within_limit(packed(cx, kind, run), kind),)))
    else:
        splice(cx, target, ir.ZERO, length(view(cx, target)), run)


def truncate(cx: Context, target: Target, count: ir.Expr) -> None:
    kind = type_of(target)
    _change(
        cx,
        target,
        lambda array: ir.Truncate(array, count),
        lambda data: EMPTY if count == ir.ZERO else layout.packing_of(kind).slice(data, ir.ZERO, count),
    )


@contextmanager
def loop_until(cx: Context, is_done: ir.Expr, hint: str = "items") -> Iterator[str]:
    """What is emitted meanwhile is the body of a loop. Gives its label."""
    label, span, outer, cx.block = cx.names.fresh(hint), cx.span, cx.block, []
    try:
        cx.emit(ir.If(is_done, (ir.Break(label),)))
        yield label
        body = tuple(cx.block)
    finally:
        cx.block = outer
    cx.emit(ir.Loop(label, body, span=span))


@contextmanager
def each_position(cx: Context, stop: ir.Expr, start: ir.Expr = ir.ZERO) -> Iterator[ir.Var]:
    """A loop whose counter stays where the loop ended."""
    position = cx.names.var("position", scalars.integer(0, scalars.MAX_ITEMS))
    cx.emit(ir.Assign(position, start))
    with loop_until(cx, op(O.GE, position, cx.freeze(stop, "stop"))):
        yield position
        cx.emit(ir.Assign(position, op(O.ADD, position, 1)))


def converted(cx: Context, items: Value, kind: types.List, convert: Callable[[Value], Value]) -> ir.Expr:
    """The items of a list, as a run for another kind of list."""
    if type_of(items).item == kind.item:
        return whole(items)
    if type_of(items).item == types.UNKNOWN:
        return run_of(kind)
    items = cx.frozen(items, "items")
    copy = new(cx, plain(kind), run_of(kind), "converted")
    with each_position(cx, length(items)) as position:
        append(cx, copy, parts_of(convert(item_at(cx, items, position))))
    return whole(copy)
