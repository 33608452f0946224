"""Items and slices of lists, to read, assign and delete; and slices with a step of any sequence."""

from __future__ import annotations

import ast
from collections.abc import Sequence

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars

from ..core import expressions
from ..core.context import Context
from ..core.conversions import as_integer, assume_not_none, is_none, not_none
from ..core.refusals import RefusalError, mismatch
from ..core.values import Operand, Static, Value, tuple_of
from ..library import sequences
from ..program import types
from . import item_types, making, primitives
from .primitives import Target

Cut = tuple[ir.Expr | None, ir.Expr | None] | list[Value]
"""The bounds of a slice or, if it has a step, its start, stop and step."""
_BEYOND = scalars.MAX_ITEMS + 1
_POSITION = scalars.integer(0, scalars.MAX_ITEMS)


@attrs.frozen
class Stride:
    """The positions that a slice with a step picks."""

    first: ir.Expr
    step: ir.Expr
    count: ir.Expr

    def position(self, cx: Context, n: ir.Expr) -> ir.Expr:
        var = cx.temporary("position", _POSITION)
        cx.emit(ir.Assign(var, op(O.ADD, self.first, op(O.MUL, n, self.step))))
        return var


def changeable(cx: Context, operand: Operand) -> Target:
    """A list that is about to be changed."""
    if isinstance(operand, Value):
        operand = cx.shared(not_none(cx, operand), "items")
    if isinstance(operand, Static) and isinstance(operand.obj, dict):
        hint = "make it in the routine and pass it down, use @functools.cache, or keep what lasts in a table"
        raise RefusalError("constant", f"{operand.name} is a constant, as it is outside any function", hint)
    if not isinstance(operand, Target) or not primitives.is_list(operand):
        hint = "keep what changes in a list or a @state class"
        if isinstance(getattr(operand, "type", None), types.Str | types.Bytes):
            hint = "make a new one from slices: `text[:n] + 'x' + text[n + 1 :]`"
        raise RefusalError("constant", "this can't be changed in place", hint)
    return operand


def position_in(cx: Context, items: Value, index: Value) -> ir.Expr:
    return op(O.INDEX, as_integer(cx, index).expr, primitives.length(items))


def store_item(cx: Context, target: Target, index: Value, item: Value) -> None:
    parts = making.item_parts(cx, primitives.type_of(target), item)
    primitives.put(cx, target, position_in(cx, primitives.view(cx, target), index), parts)


def delete_item(cx: Context, target: Target, position: ir.Expr) -> None:
    primitives.splice(cx, target, position, ir.ONE, primitives.run_of(primitives.type_of(target)))


def extent(cx: Context, items: Value, bounds: sequences.Bounds) -> tuple[ir.Expr, ir.Expr]:
    """The start and the length of a slice, inside the list."""
    size = primitives.length(items)
    if bounds == (None, None):
        return ir.ZERO, size
    start = ir.ZERO if bounds[0] is None else op(O.MIN, sequences.from_start(cx, bounds[0], size), size)
    stop = size if bounds[1] is None else op(O.MIN, sequences.from_start(cx, bounds[1], size), size)
    start = cx.share(start, "start")
    return start, op(O.MAX, op(O.SUB, stop, start), 0)


def slice_of(cx: Context, items: Value, bounds: sequences.Bounds) -> Value:
    items = cx.shared(items)
    run = (
        primitives.whole(items)
        if bounds == (None, None)
        else primitives.range_of(items, *extent(cx, items, bounds))
    )
    return primitives.new(cx, primitives.plain(primitives.type_of(items)), run)


def store_slice(cx: Context, target: Target, bounds: Cut, run: ir.Expr) -> None:
    if isinstance(bounds, list):
        _store_stepped(cx, target, bounds, run)
    elif bounds == (None, None):
        primitives.replace_all(cx, target, run)
    else:
        primitives.splice(cx, target, *extent(cx, primitives.view(cx, target), bounds), run)


def delete_slice(cx: Context, target: Target, bounds: Cut) -> None:
    if isinstance(bounds, list):
        target = primitives.pinned(cx, target)
        _delete(cx, target, stride_of(cx, primitives.length(primitives.view(cx, target)), bounds))
    elif bounds[1] is None:
        primitives.truncate(cx, target, extent(cx, primitives.view(cx, target), bounds)[0])
    else:
        store_slice(cx, target, bounds, primitives.run_of(primitives.type_of(target)))


def stride_of(cx: Context, size: ir.Expr, cut: Sequence[Value]) -> Stride:
    """As `slice.indices` has it. `cut` is the start, the stop and the step, any of which may be None."""

    def number(given: Value, usual: ir.Expr) -> ir.Expr:
        if given.type == types.NOTHING:
            return usual
        given = cx.shared(given)
        within = op(O.MIN, op(O.MAX, as_integer(cx, assume_not_none(given)).expr, -_BEYOND), _BEYOND)
        return cx.freeze(op(O.IF_ELSE, is_none(given), usual, within), "bound")

    size, step = cx.freeze(size, "size"), number(cut[2], ir.ONE)
    rises = op(O.GT, step, 0)

    def bound(given: Value, usual: int) -> ir.Expr:
        at = number(given, op(O.IF_ELSE, rises, usual, -usual))
        at = op(O.IF_ELSE, op(O.LT, at, 0), op(O.ADD, at, size), at)
        low, high = op(O.IF_ELSE, rises, 0, -1), op(O.IF_ELSE, rises, size, op(O.SUB, size, 1))
        return cx.freeze(op(O.MIN, op(O.MAX, at, low), high), "bound")

    first, stop = bound(cut[0], -_BEYOND), bound(cut[1], _BEYOND)
    cx.fail("ValueError", "slice step cannot be zero", when=op(O.EQ, step, 0))
    distance, pace = (
        op(O.IF_ELSE, rises, op(O.SUB, stop, first), op(O.SUB, first, stop)),
        op(O.MAX, op(O.ABS, step), 1),
    )
    count = op(O.TRUNC_DIV, op(O.ADD, op(O.MAX, distance, 0), op(O.SUB, pace, 1)), pace)
    return Stride(first, step, cx.freeze(op(O.MIN, count, size), "count"))


def stepped_slice(cx: Context, whole: Value, cut: Sequence[Value]) -> Value:
    if not sequences.is_sequence(whole.type):
        raise mismatch("a string or a list, or constant bounds", whole.type)
    whole = cx.frozen(whole, "items")
    stride = stride_of(cx, sequences.length(whole), cut)
    if isinstance(whole.type, types.List):
        kind = primitives.plain(whole.type)
        pace = abs(stride.step.type.low) if isinstance(stride.step, ir.Const) else 1
        limit = whole.type.limit and -(-whole.type.limit // max(pace, 1))
        picked = primitives.new(cx, attrs.evolve(kind, limit=limit), primitives.run_of(kind))
        with primitives.each_position(cx, stride.count) as n:
            primitives.append(
                cx, picked, primitives.parts_of(primitives.item_at(cx, whole, stride.position(cx, n)))
            )
        return Value(kind, picked.parts)
    text = cx.names.var("picked", whole.expr.type._replace(low=0))
    cx.emit(ir.Assign(text, ir.const("" if isinstance(whole.type, types.Str) else b"")))
    with primitives.each_position(cx, stride.count) as n:
        cx.emit(ir.Assign(text, op(O.CONCAT, text, op(O.SLICE, whole.expr, stride.position(cx, n), 1))))
    return Value(whole.type, (cx.freeze(text),))


def _store_stepped(cx: Context, target: Target, cut: Sequence[Value], run: ir.Expr) -> None:
    kind, target = primitives.type_of(target), primitives.pinned(cx, target)
    stride = stride_of(cx, primitives.length(primitives.view(cx, target)), cut)
    source = primitives.new(cx, primitives.plain(kind), run)
    size = primitives.length(source)

    def one_by_one() -> None:
        message = "the sequence and the extended slice differ in size"
        cx.fail("ValueError", message, when=op(O.NE, size, stride.count))
        with primitives.each_position(cx, stride.count) as n:
            item = primitives.item_at(cx, source, n)
            primitives.put(cx, target, stride.position(cx, n), primitives.parts_of(item))

    body = cx.body(one_by_one)
    if kind.is_bytearray:
        body = (ir.If(op(O.EQ, size, 0), cx.body(lambda: _delete(cx, target, stride)), body),)
    if (is_plain := op(O.EQ, stride.step, 1)) != ir.FALSE:
        start = op(O.MAX, stride.first, 0)
        spliced = cx.body(
            lambda: primitives.splice(cx, target, start, stride.count, primitives.whole(source))
        )
        body = (ir.If(is_plain, spliced, body),)
    cx.emit(*body)


def _delete(cx: Context, target: Target, stride: Stride) -> None:
    """Each item that stays is moved down past those that have gone."""
    size = cx.freeze(primitives.length(primitives.view(cx, target)), "size")
    last = op(O.ADD, stride.first, op(O.MUL, op(O.SUB, stride.count, 1), stride.step))
    doomed, gone = cx.variables("doomed", types.INT).vars[0], cx.names.var("gone", _POSITION)
    cx.emit(
        ir.Assign(doomed, op(O.IF_ELSE, op(O.GT, stride.step, 0), stride.first, last)),
        ir.Assign(gone, ir.ZERO),
    )
    with primitives.each_position(cx, size) as position:
        skip = (
            ir.Assign(gone, op(O.ADD, gone, 1)),
            ir.Assign(doomed, op(O.ADD, doomed, op(O.ABS, stride.step))),
        )
        parts = primitives.parts_of(primitives.item_at(cx, primitives.view(cx, target), position))
        keep = cx.body(lambda: primitives.put(cx, target, op(O.MAX, op(O.SUB, position, gone), 0), parts))
        cx.emit(ir.If(ir.all_of(op(O.EQ, position, doomed), op(O.LT, gone, stride.count)), skip, keep))
    primitives.truncate(cx, target, op(O.MAX, op(O.SUB, size, gone), 0))


def unpacked(cx: Context, whole: Value, targets: Sequence[ast.expr]) -> Value:
    """A tuple with a value for each target of `a, *rest, z = whole`."""
    star = next((n for n, each in enumerate(targets) if isinstance(each, ast.Starred)), None)
    after = 0 if star is None else len(targets) - star - 1
    whole = cx.frozen(whole, "items")
    if isinstance(whole.type, types.Tuple):
        items = whole.items()
        if star is None or len(items) < len(targets) - 1:
            return whole
        rest = making.of_values(
            cx, item_types.made_at(cx, targets[star], None), items[star : len(items) - after]
        )
        return tuple_of([*items[:star], rest, *items[len(items) - after :]])
    size = cx.freeze(sequences.length(whole), "size")
    is_wrong = op(O.NE, size, len(targets)) if star is None else op(O.LT, size, len(targets) - 1)
    cx.fail("ValueError", f"expected {len(targets) - (star is not None)} values to unpack", when=is_wrong)

    def value(n: int) -> Value:
        if star is None or n < star:
            return sequences.item_at(cx, whole, ir.const(n))
        if n > star:
            return sequences.item_at(cx, whole, op(O.MAX, op(O.SUB, size, len(targets) - n), 0))
        cut = (ir.const(star), ir.const(-after) if after else None)
        if isinstance(whole.type, types.List) and not whole.type.is_bytearray:
            return slice_of(cx, whole, cut)
        raise RefusalError(
            "type", f"a starred target can't take {types.describe(whole.type)}", "unpack list(...) of it"
        )

    return tuple_of([cx.frozen(value(n)) for n in range(len(targets))])


def cut_of(cx: Context, base: ast.expr, node: ast.Slice) -> tuple[Operand, Cut]:
    """What is sliced, and how."""
    nodes = [
        each or ast.copy_location(ast.Constant(None), node) for each in (node.lower, node.upper, node.step)
    ]
    whole, *given = expressions.operands(cx, [base, *nodes])
    start, stop, step = (expressions.as_value(cx, each) for each in given)
    if step.parts not in ((), (ir.ONE,)):
        return whole, [start, stop, step]
    return whole, (
        sequences.bound_of(cx, start, is_stop=False) if node.lower else None,
        sequences.bound_of(cx, stop, is_stop=True) if node.upper else None,
    )
