"""What strings and bytes have in common, and the length and items of any sequence."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core.context import Context
from ..core.conversions import as_integer, assume_not_none, is_integer, is_none, not_none
from ..core.refusals import mismatch
from ..core.values import Value, integer
from ..lists import comparing, making, primitives
from ..program import types

Bounds = tuple[ir.Expr | None, ir.Expr | None]
_PAST_ANY_END = 2**62


def is_sequence(kind: types.Type) -> bool:
    return isinstance(kind, types.Str | types.Bytes | types.List)


def is_bytes_like(kind: types.Type) -> bool:
    return isinstance(kind, types.Bytes) or (isinstance(kind, types.List) and kind.is_bytearray)


def length(sequence: Value) -> ir.Expr:
    if not is_sequence(sequence.type):
        raise mismatch("a string or a list", sequence.type)
    return primitives.length(sequence) if primitives.is_list(sequence) else op(O.LEN, sequence.expr)


def item_at(cx: Context, sequence: Value, position: ir.Expr) -> Value:
    """The item at a position that is inside the sequence."""
    if isinstance(sequence.type, types.Str):
        return Value(types.Str(), (op(O.SLICE, sequence.expr, position, 1),))
    if isinstance(sequence.type, types.Bytes):
        return Value(types.U8, (op(O.BYTE, sequence.expr, position, 255),))
    return primitives.item_at(cx, sequence, position)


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


def slice_of(cx: Context, text: Value, bounds: Bounds) -> Value:
    if not isinstance(text.type, types.Str | types.Bytes):
        raise mismatch("a string or a list, or constant bounds", text.type)
    text = cx.shared(text)
    if bounds == (None, None):
        return text
    size = length(text)
    start = ir.ZERO if bounds[0] is None else from_start(cx, bounds[0], size)
    stop = size if bounds[1] is None else from_start(cx, bounds[1], size)
    start = cx.share(start, "start")
    return Value(text.type, (op(O.SLICE, text.expr, start, op(O.MAX, op(O.SUB, stop, start), 0)),))


def find(cx: Context, sequence: Value, part: Value, bounds: Bounds = (None, None)) -> Value:
    part = primitives.as_bytes(cx, not_none(cx, part))
    if is_integer(part.type) and is_bytes_like(sequence.type):
        wanted = op(O.CHAR, making.fitted(cx, primitives.BYTEARRAY, part).expr)
    elif isinstance(part.type, types.Bytes if is_bytes_like(sequence.type) else types.Str) and is_sequence(
        sequence.type
    ):
        wanted = part.expr
    else:
        raise mismatch(types.describe(sequence.type), part.type)
    if not comparing.fits_a_string(sequence.type):
        return comparing.find(cx, sequence, wanted, bounds)
    sequence = primitives.as_bytes(cx, sequence)
    sequence = (
        cx.shared(slice_of(cx, sequence, (None, bounds[1]))) if bounds[0] is None else cx.shared(sequence)
    )
    if bounds[0] is None:
        return integer(op(O.FIND, sequence.expr, wanted, 0))
    start = cx.share(from_start(cx, bounds[0], length(sequence)), "start")
    searched = cx.shared(slice_of(cx, sequence, (None, bounds[1])))
    found = op(O.FIND, searched.expr, cx.share(wanted), start)
    return integer(found if wanted.type.low else op(O.IF_ELSE, op(O.GT, start, length(searched)), -1, found))
