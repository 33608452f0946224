"""Strings, bytes and lists. A list is bytes, with its items packed as layout.py says."""

from __future__ import annotations

from datetime import date, datetime

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.manifest.slots import Slot

from ..core.context import Context
from ..core.conversions import (
    as_integer,
    assume_not_none,
    coerce,
    is_integer,
    is_none,
    narrow,
    not_none,
    same_items,
)
from ..core.refusals import RefusalError, mismatch
from ..core.values import Operand, Place, Value, Variables, integer
from ..program import layout, types
from . import scales

Bounds = tuple[ir.Expr | None, ir.Expr | None]
EMPTY = ir.const(b"")
_PAST_ANY_END = 2**62


def is_sequence(kind: types.Type) -> bool:
    return isinstance(kind, types.Str | types.Bytes | types.List)


def _width(kind: types.Type) -> int:
    if not is_sequence(kind):
        raise mismatch("a string or a list", kind)
    return layout.item_width(kind.item) if isinstance(kind, types.List) else 1


def _scaled(count: ir.Expr, kind: types.Type) -> ir.Expr:
    return count if _width(kind) == 1 else op(O.MUL, count, _width(kind))


def length(sequence: Value) -> ir.Expr:
    width = _width(sequence.type)
    size = op(O.LEN, sequence.expr)
    return size if width == 1 else op(O.TRUNC_DIV, size, width)


def item_at(cx: Context, sequence: Value, position: ir.Expr) -> Value:
    """The item at a position that is inside the sequence."""
    if isinstance(sequence.type, types.Str):
        return Value(types.Str(), (op(O.SLICE, sequence.expr, position, 1),))
    item = sequence.type.item if isinstance(sequence.type, types.List) else types.U8
    slots = layout.slots_of(item)
    start = _scaled(position, sequence.type)
    if len(slots) > 1 or slots[0].room:
        sequence, start = cx.shared(sequence), cx.share(start, "start")
    parts, offset = [], 0
    for slot in slots:
        parts.append(_unpack(cx, slot, sequence.expr, op(O.ADD, start, offset) if offset else start))
        offset += slot.width + slot.room
    return Value(item, tuple(parts))


def _unpack(cx: Context, slot: Slot, packed: ir.Expr, start: ir.Expr) -> ir.Expr:
    if slot.width > 1:
        number = op(O.UNPACK, packed, start, slot.width, slot.low, slot.high)
    else:
        byte = op(O.BYTE, packed, start, slot.high - slot.low)
        number = op(O.ADD, byte, slot.low) if slot.low else byte
    if slot.part.nullable:
        number = cx.share(number)
    part = _value_of(slot, number, packed, start)
    if not slot.part.nullable:
        return part
    held = narrow(part, slot.part) if slot.part.kind is ir.Kind.INT else part
    return op(O.IF_ELSE, op(O.EQ, number, slot.low), ir.null(slot.part), held)


def _value_of(slot: Slot, number: ir.Expr, packed: ir.Expr, start: ir.Expr) -> ir.Expr:
    match slot.part.kind:
        case ir.Kind.BOOL:
            return op(O.EQ, number, 1)
        case ir.Kind.DECIMAL:
            return op(O.MUL, op(O.RESCALE, number, 0), scales.unit(slot.part.low))
        case ir.Kind.DATE:
            return op(O.ADD_DAYS, ir.const(date.min), number)
        case ir.Kind.TIMESTAMP:
            return op(O.ADD_TICKS, ir.const(datetime.min), number)
        case ir.Kind.STR:
            text = op(O.DECODE, op(O.SLICE, packed, op(O.ADD, start, slot.width), op(O.MAX, number, 0)))
            return op(O.SLICE, text, 0, slot.part.high) if slot.part.high < slot.room else text
    return number


def _number_of(slot: Slot, part: ir.Expr) -> ir.Expr:
    fits = ir.scalars.integer(slot.low + slot.part.nullable, slot.high)
    match slot.part.kind:
        case ir.Kind.BOOL:
            return op(O.IF_ELSE, part, 1, 0)
        case ir.Kind.DECIMAL:
            return narrow(op(O.TRUNC, op(O.MUL, part, scales.unit(0, 10**slot.part.low))), fits)
        case ir.Kind.DATE:
            return op(O.DAYS_BETWEEN, part, ir.const(date.min))
        case ir.Kind.TIMESTAMP:
            return op(O.TICKS_BETWEEN, part, ir.const(datetime.min))
        case ir.Kind.STR:
            return narrow(op(O.LEN, op(O.ENCODE, part)), fits)
    return narrow(part, fits) if slot.part.low < fits.low else part


def pack(cx: Context, kind: types.List, item: Value) -> ir.Expr:
    """An item as the bytes that stand for it in a list."""
    if kind.is_bytearray:
        item = cx.shared(as_integer(cx, item), "byte")
        outside = ir.any_of(op(O.LT, item.expr, 0), op(O.GT, item.expr, 255))
        cx.fail("ValueError", "byte must be in range(0, 256)", when=outside)
    packed = None
    for slot, part in zip(layout.slots_of(kind.item), coerce(cx, item, kind.item).parts, strict=True):
        if slot.part.nullable or slot.room:
            part = cx.share(part)
        number = _number_of(slot, part)
        if slot.part.nullable:
            number = op(O.IF_ELSE, op(O.IS_NULL, part), slot.low, number)
        if slot.width > 1:
            piece = op(O.PACK, number, slot.width)
        else:
            piece = op(O.CHAR, op(O.SUB, number, slot.low) if slot.low else number)
        if slot.room:
            data = op(O.ENCODE, part)
            data = op(O.IF_ELSE, op(O.IS_NULL, part), EMPTY, data) if slot.part.nullable else data
            short = op(O.SLICE, data, 0, slot.room)
            piece = op(
                O.CONCAT, piece, op(O.SLICE, op(O.CONCAT, short, ir.const(b" " * slot.room)), 0, slot.room)
            )
        packed = piece if packed is None else op(O.CONCAT, packed, piece)
    assert packed is not None
    return packed


def list_of(cx: Context, kind: types.List, items: list[Value]) -> Value:
    packed: ir.Expr = EMPTY
    for item in items:
        piece = pack(cx, kind, item)
        packed = piece if packed is EMPTY else op(O.CONCAT, packed, piece)
    return Value(attrs.evolve(kind, limit=None), (packed,))


def index(cx: Context, sequence: Value, position: Value) -> Value:
    sequence = cx.shared(sequence)
    return item_at(cx, sequence, op(O.INDEX, as_integer(cx, position).expr, length(sequence)))


def bound_of(cx: Context, value: Value, *, is_stop: bool) -> ir.Expr:
    """A slice's bound. None is the end that it is on."""
    end = ir.const(_PAST_ANY_END if is_stop else 0)
    if not isinstance(value.type, types.Optional):
        return end if value.type == types.NOTHING else as_integer(cx, value).expr
    value = cx.shared(value)
    return op(O.IF_ELSE, is_none(value), end, as_integer(cx, assume_not_none(value)).expr)


def from_start(cx: Context, bound: ir.Expr, size: ir.Expr) -> ir.Expr:
    """A slice's bound as a position, which may lie past the end."""
    if bound.type.low >= 0:
        return bound
    bound = cx.share(bound, "bound")
    return op(O.IF_ELSE, op(O.LT, bound, 0), op(O.MAX, op(O.ADD, bound, size), 0), op(O.MAX, bound, 0))


def _extent(cx: Context, sequence: Value, bounds: Bounds, *, inside: bool) -> tuple[ir.Expr, ir.Expr]:
    """A slice's start and length, in units of the packed string."""
    size = length(sequence)
    start = ir.ZERO if bounds[0] is None else from_start(cx, bounds[0], size)
    stop = size if bounds[1] is None else from_start(cx, bounds[1], size)
    if inside or _width(sequence.type) > 1:
        start, stop = op(O.MIN, start, size), op(O.MIN, stop, size)
    start = cx.share(start, "start")
    return _scaled(start, sequence.type), _scaled(op(O.MAX, op(O.SUB, stop, start), 0), sequence.type)


def slice_of(cx: Context, sequence: Value, bounds: Bounds) -> Value:
    if not is_sequence(sequence.type):
        raise mismatch("a string or a list, or constant bounds", sequence.type)
    sequence = cx.shared(sequence)
    if bounds == (None, None):
        return sequence
    return Value(sequence.type, (op(O.SLICE, sequence.expr, *_extent(cx, sequence, bounds, inside=False)),))


def find(cx: Context, sequence: Value, part: Value, bounds: Bounds = (None, None)) -> Value:
    part = not_none(cx, part)
    if is_integer(part.type) and same_items(sequence.type, types.Bytes()):
        wanted = pack(cx, types.List(types.U8, is_bytearray=True), part)
    elif is_sequence(part.type) and same_items(sequence.type, part.type):
        wanted = part.expr
    else:
        raise mismatch(types.describe(sequence.type), part.type)
    sequence = (
        cx.shared(slice_of(cx, sequence, (None, bounds[1]))) if bounds[0] is None else cx.shared(sequence)
    )
    if bounds[0] is None:
        return integer(op(O.FIND, sequence.expr, wanted, 0))
    start = cx.share(from_start(cx, bounds[0], length(sequence)), "start")
    searched = cx.shared(slice_of(cx, sequence, (None, bounds[1])))
    found = op(O.FIND, searched.expr, cx.share(wanted), start)
    return integer(found if wanted.type.low else op(O.IF_ELSE, op(O.GT, start, length(searched)), -1, found))


def mutable_place(operand: Operand) -> Place:
    """The place of a list or buffer that is about to be changed."""
    if isinstance(operand, Variables) and operand.borrowed:
        hint = "return a new list, or keep the list in a state"
        raise RefusalError("alias", "a list parameter can't be changed", hint)
    if not isinstance(operand, Place):
        raise RefusalError(
            "constant", "this can't be changed in place", "keep what changes in a list or a @state class"
        )
    return operand


def replace(cx: Context, place: Place, packed: ir.Expr) -> None:
    cx.write(place, coerce(cx, Value(place.type, (packed,)), place.type))


def list_type(place: Place) -> types.List:
    if not isinstance(place.type, types.List):
        raise mismatch("a list", place.type)
    return place.type


def store_item(cx: Context, place: Place, position: Value, item: Value) -> None:
    sequence = cx.read(place)
    start = _scaled(op(O.INDEX, as_integer(cx, position).expr, length(sequence)), place.type)
    replace(cx, place, op(O.PATCH, sequence.expr, start, pack(cx, list_type(place), item)))


def store_slice(cx: Context, place: Place, bounds: Bounds, items: Value) -> None:
    if not same_items(list_type(place), items.type):
        raise mismatch(types.describe(place.type), items.type)
    sequence = cx.read(place)
    replace(cx, place, op(O.SPLICE, sequence.expr, *_extent(cx, sequence, bounds, inside=True), items.expr))


def extend(cx: Context, place: Place, packed: ir.Expr) -> None:
    replace(cx, place, op(O.CONCAT, cx.read(place).expr, packed))


def pop(cx: Context, place: Place, position: Value) -> Value:
    sequence = cx.read(place)
    found = cx.freeze(op(O.INDEX, as_integer(cx, position).expr, length(sequence)), "position")
    item = cx.frozen(item_at(cx, sequence, found), "popped")
    start = _scaled(found, list_type(place))
    if position.parts == (ir.const(-1),):
        replace(cx, place, op(O.SLICE, sequence.expr, 0, start))
    else:
        replace(cx, place, op(O.SPLICE, sequence.expr, start, _width(place.type), EMPTY))
    return item


def pinned(cx: Context, place: Place) -> Place:
    """The same list, whatever is assigned later to the variable that names its row."""
    return place if isinstance(place, Variables) else attrs.evolve(place, row=cx.freeze(place.row))
