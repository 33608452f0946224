"""How one part of a list's item is packed into the list's bytes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import attrs

from ..ir import scalars
from ..ir.floats import precision_of
from ..ir.scalars import Kind, Scalar
from ..ir.type_rules import DAYS, TICKS_A_DAY

MICROSECOND = timedelta(microseconds=1)
TICK = 100
"""The microseconds in the smallest step of Firebird's timestamps."""
TEXT_ROOM = 120
"""The bytes for a `str` that has no `MaxLen`."""


@attrs.frozen
class Slot:
    """A number, as a single byte that counts from `low` or as decimal digits; None is just below its range.

    A decimal is the count of its last place, a float its rank, and a date or time its days or ticks from the
    year 1. Text is its length in UTF-8, followed by `room` bytes that hold it.
    """

    part: Scalar
    low: int
    high: int
    room: int = 0

    @classmethod
    def of(cls, part: Scalar) -> Slot | None:
        """None if a list can't hold this."""
        room = TEXT_ROOM if part.high == scalars.MAX_CHARACTERS else 4 * part.high
        ranks = precision_of(part).ranks
        ranges = {
            Kind.INT: (part.low, part.high),
            Kind.BOOL: (0, 1),
            Kind.FLOAT: (ranks.low, ranks.high),
            Kind.DECIMAL: (1 - 10**scalars.SHORT_DIGITS, 10**scalars.SHORT_DIGITS - 1),
            Kind.DATE: (0, DAYS),
            Kind.TIMESTAMP: (0, DAYS * TICKS_A_DAY),
            Kind.TIME: (0, TICKS_A_DAY - 1),
            Kind.STR: (0, room),
        }
        if part.kind not in ranges:
            return None
        low, high = ranges[part.kind]
        # Nothing lies below the least BIGINT, so in an optional `int` that one overflows.
        return cls(part, max(low - part.nullable, scalars.MIN64), high, room if part.kind is Kind.STR else 0)

    @property
    def width(self) -> int:
        return 1 if self.high - self.low < 256 else max(len(str(self.low)), len(str(self.high)))

    def pack(self, number: int) -> bytes:
        width = self.width
        return bytes([number - self.low]) if width == 1 else b"%*d" % (width, number)

    def hold(self, value: Any) -> bytes | None:
        """A part as the list has it, or None if it does not fit."""
        data = b""
        if value is None:
            return self.pack(self.low) + data.ljust(self.room)
        if self.part.kind is Kind.FLOAT:
            number = precision_of(self.part).rank(value)
        elif isinstance(value, int):
            number = value
        elif isinstance(value, str):
            number = len(data := value.encode())
        elif isinstance(value, time):
            number = (datetime.combine(date.min, value) - datetime.min) // (TICK * MICROSECOND)
        elif isinstance(value, datetime):
            number = (value - datetime.min) // (TICK * MICROSECOND)
        else:
            number = value.toordinal() - 1 if isinstance(value, date) else int(value.scaleb(self.part.low))
        return (
            self.pack(number) + data.ljust(self.room)
            if self.low + self.part.nullable <= number <= self.high
            else None
        )

    def read(self, packed: bytes, start: int) -> Any:
        width, kind = self.width, self.part.kind
        number = packed[start] + self.low if width == 1 else int(packed[start : start + width])
        if self.part.nullable and number == self.low:
            return None
        if kind is Kind.INT or kind is Kind.BOOL:
            return number if kind is Kind.INT else bool(number)
        if kind is Kind.FLOAT:
            return precision_of(self.part).float_of(number)
        if kind is Kind.STR:
            return packed[start + width : start + width + number].decode()
        if kind is Kind.TIME:
            return (datetime.min + number * TICK * MICROSECOND).time()
        if kind is Kind.DECIMAL:
            return Decimal(f"{number}e{-self.part.low}")
        return (
            date.fromordinal(number + 1) if kind is Kind.DATE else datetime.min + number * TICK * MICROSECOND
        )


def unpack(slots: Sequence[Slot], packed: bytes) -> Iterator[Any]:
    """The parts of a list's items, one after another. The caller knows how many there are."""
    start = 0
    while True:
        for slot in slots:
            yield slot.read(packed, start)
            start += slot.width + slot.room
