"""IR that reads and changes a list that is packed into bytes, as slots.py lays it out.

A `Share` is given an expression that is needed twice, and gives one that is cheap to repeat.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from decimal import Decimal

import attrs

from .. import ir
from ..ir import Operator as O
from ..ir import floats, op, scalars
from .slots import Slot

Share = Callable[[ir.Expr], ir.Expr]
EMPTY = ir.const(b"")


def holds_every_value(part: ir.Scalar) -> bool:
    """Whether a part can be packed, no value of it overflows its slot, and equal values have equal bytes."""
    match part.kind:
        case ir.Kind.FLOAT:
            return False  # 0.0 equals -0.0. And packing one takes about as long as writing a row does.
        case ir.Kind.STR:
            return part.high < scalars.MAX_CHARACTERS
        case ir.Kind.DECIMAL:
            return part.high <= scalars.SHORT_DIGITS
    return Slot.of(part) is not None and not (part.nullable and part.low == scalars.MIN64)


def concatenated(pieces: Sequence[ir.Expr]) -> ir.Expr:
    """As a balanced tree if there are many, which is quicker to compile and to run."""
    constants = [
        each.value for each in pieces if isinstance(each, ir.Const) and isinstance(each.value, bytes)
    ]
    if len(constants) == len(pieces) and sum(map(len, constants)) <= scalars.MAX_BYTES:
        return ir.const(b"".join(constants))
    if len(pieces) > 16:
        return op(
            O.CONCAT, concatenated(pieces[: len(pieces) // 2]), concatenated(pieces[len(pieces) // 2 :])
        )
    return functools.reduce(functools.partial(op, O.CONCAT), pieces)


@attrs.frozen
class Packing:
    """Positions and counts are in items, and lie inside the list."""

    slots: tuple[Slot, ...]

    @classmethod
    def of(cls, parts: Sequence[ir.Scalar]) -> Packing:
        slots = tuple(filter(None, map(Slot.of, parts)))
        assert len(slots) == len(parts), "an item that can't be packed"
        return cls(slots)

    @property
    def width(self) -> int:
        return self._offset(len(self.slots))

    def _offset(self, part: int) -> int:
        return sum(slot.width + slot.room for slot in self.slots[:part])

    def scaled(self, count: ir.Expr) -> ir.Expr:
        return count if self.width == 1 else op(O.MUL, count, self.width)

    def _start(self, position: ir.Expr, part: int) -> ir.Expr:
        return op(O.ADD, self.scaled(position), self._offset(part)) if part else self.scaled(position)

    def length(self, data: ir.Expr) -> ir.Expr:
        return op(O.LEN, data) if self.width == 1 else op(O.TRUNC_DIV, op(O.LEN, data), self.width)

    def slice(self, data: ir.Expr, start: ir.Expr, count: ir.Expr) -> ir.Expr:
        return op(O.SLICE, data, self.scaled(start), self.scaled(count))

    def spliced(self, data: ir.Expr, start: ir.Expr, count: ir.Expr, piece: ir.Expr) -> ir.Expr:
        return op(O.SPLICE, data, self.scaled(start), self.scaled(count), piece)

    def read(self, data: ir.Expr, position: ir.Expr, part: int, share: Share) -> ir.Expr:
        slot, start = self.slots[part], self._start(position, part)
        if slot.room:
            data, start = share(data), share(start)
        return _unpacked(slot, data, start, share)

    def patched(
        self, data: ir.Expr, position: ir.Expr, parts: Sequence[tuple[int, ir.Expr]], share: Share
    ) -> ir.Expr:
        """With some parts of one item replaced."""
        if [number for number, _ in parts] == list(range(len(self.slots))):
            return op(O.PATCH, data, self.scaled(position), self.items([value for _, value in parts], share))
        position = share(position)
        for number, value in parts:
            data = op(O.PATCH, data, self._start(position, number), _packed(self.slots[number], value, share))
        return data

    def items(self, parts: Sequence[ir.Expr], share: Share) -> ir.Expr:
        """The bytes for the parts of one item after another."""
        slots = self.slots
        return concatenated([_packed(slots[n % len(slots)], part, share) for n, part in enumerate(parts)])

    def packed(self, run: ir.Expr) -> ir.Expr:
        """The bytes for a run, which the storage of arrays will later work out."""
        return op(O.PACKED, run, self.width)

    def unpacked(self, like: ir.Scalar, data: ir.Expr) -> ir.Expr:
        """The run that some bytes hold, for an array of this type."""
        return op(O.UNPACKED, ir.null(like), data, self.width)


def _narrow(expr: ir.Expr, wanted: ir.Scalar) -> ir.Expr:
    return expr if expr.type.within(wanted.low, wanted.high) else op(O.NARROW, expr, wanted.low, wanted.high)


def _unpacked(slot: Slot, data: ir.Expr, start: ir.Expr, share: Share) -> ir.Expr:
    if slot.width > 1:
        number = op(O.UNPACK, data, start, slot.width, slot.low, slot.high)
    else:
        byte = op(O.BYTE, data, start, slot.high - slot.low)
        number = op(O.ADD, byte, slot.low) if slot.low else byte
    if not slot.part.nullable:
        return _value_of(slot, number, data, start)
    part = _value_of(slot, number := share(number), data, start)
    held = _narrow(part, slot.part) if slot.part.kind is ir.Kind.INT else part
    return op(O.IF_ELSE, op(O.EQ, number, slot.low), ir.null(slot.part), held)


def _value_of(slot: Slot, number: ir.Expr, data: ir.Expr, start: ir.Expr) -> ir.Expr:
    match slot.part.kind:
        case ir.Kind.BOOL:
            return op(O.EQ, number, 1)
        case ir.Kind.FLOAT:
            # It may be worked out ahead of the test for None, which no float has the number of.
            rank = op(O.MAX, number, slot.low + 1) if slot.part.nullable else number
            return op(O.OF_RANK, rank, ir.const(floats.is_single(slot.part)))
        case ir.Kind.DECIMAL:
            return op(O.MUL, op(O.RESCALE, number, 0), ir.const(Decimal(f"1e-{slot.part.low}")))
        case ir.Kind.DATE:
            return op(O.ADD_DAYS, ir.const(date.min), number)
        case ir.Kind.TIMESTAMP:
            return op(O.ADD_TICKS, ir.const(datetime.min), number)
        case ir.Kind.TIME:
            return op(O.ADD_TICKS, ir.const(time.min), number)
        case ir.Kind.STR:
            text = op(O.DECODE, op(O.SLICE, data, op(O.ADD, start, slot.width), op(O.MAX, number, 0)))
            return op(O.SLICE, text, 0, slot.part.high) if slot.part.high < slot.room else text
    return number


def _packed(slot: Slot, part: ir.Expr, share: Share) -> ir.Expr:
    # The front end's checks follow the note of a bool or a float, and the minus of a decimal's zero.
    is_followed = isinstance(part, ir.Const) and (
        bool(part.note)
        if slot.part.kind is ir.Kind.FLOAT
        else part.note in ("True", "False") or str(part.value)[:2] == "-0"
    )
    if isinstance(part, ir.Const) and not is_followed and (held := slot.hold(part.value)):
        return ir.const(held)
    if slot.part.nullable or slot.room:
        part = share(part)
    number = _number_of(slot, part)
    if slot.part.nullable:
        number = op(O.IF_ELSE, op(O.IS_NULL, part), slot.low, number)
    if slot.width > 1:
        piece = op(O.PACK, number, slot.width)
    else:
        piece = op(O.CHAR, op(O.SUB, number, slot.low) if slot.low else number)
    if not slot.room:
        return piece
    text = op(O.ENCODE, part)
    text = op(O.IF_ELSE, op(O.IS_NULL, part), EMPTY, text) if slot.part.nullable else text
    padded = op(O.CONCAT, op(O.SLICE, text, 0, slot.room), ir.const(b" " * slot.room))
    return op(O.CONCAT, piece, op(O.SLICE, padded, 0, slot.room))


def _number_of(slot: Slot, part: ir.Expr) -> ir.Expr:
    fits = scalars.integer(slot.low + slot.part.nullable, slot.high)
    match slot.part.kind:
        case ir.Kind.BOOL:
            return op(O.IF_ELSE, part, 1, 0)
        case ir.Kind.FLOAT:
            return floats.rank(part, slot.part)
        case ir.Kind.DECIMAL:
            return _narrow(op(O.TRUNC, op(O.MUL, part, ir.const(Decimal(10**slot.part.low)))), fits)
        case ir.Kind.DATE:
            return op(O.DAYS_BETWEEN, part, ir.const(date.min))
        case ir.Kind.TIMESTAMP:
            return op(O.TICKS_BETWEEN, part, ir.const(datetime.min))
        case ir.Kind.TIME:
            return op(O.TICKS_BETWEEN, part, ir.const(time.min))
        case ir.Kind.STR:
            return _narrow(op(O.LEN, op(O.ENCODE, part)), fits)
    return _narrow(part, fits) if slot.part.low < fits.low else part
