"""Turns plain data into the SQL values that hold it, and back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Context, Decimal
from typing import Any
from uuid import UUID

from ..ir import function_code, scalars
from ..ir.floats import to_single
from . import json_lists, slots
from .packing import Layout
from .slots import MICROSECOND, TICK
from .value_types import ValueType

_EXACT = Context(prec=2 * scalars.MAX_DIGITS)
_MINUTE = timedelta(minutes=1)
_BYTE = scalars.integer(0, 255)
_HELD_AS_THEY_ARE = ("int", "bool", "float", "str", "bytes", "blob", "text_blob", "packed", "enum", "flag")


def is_held_as_it_is(kind: ValueType) -> bool:
    """Whether plain data of this type is just its one SQL value, and needs no decoding."""
    kind = kind.required
    if kind.kind == "row":
        return "" in kind.items and is_held_as_it_is(kind.inner)
    return kind.kind in _HELD_AS_THEY_ARE


def encode(kind: ValueType, value: Any) -> list[Any]:
    """The parts of a value. Raises `OverflowError` for one that Firebird would round without a word.

    Firebird itself refuses most other values that don't fit. `checked` refuses them all.
    """
    match kind.kind:
        case "int" | "flag":
            return [int(getattr(value, "value", value))]
        case "optional":
            if value is None:
                return [None] * len(kind.parts)
            parts = encode(kind.inner, value)
            return [True, *parts] if kind.has_presence_flag else parts
        case "row" if "" in kind.items:
            return encode(kind.inner, value)
        case "row" | "tuple" | "record":
            pairs = zip(kind.items.values(), value, strict=True)
            return [part for item, each in pairs for part in encode(item, each)]
        case "enum":
            value = getattr(value, "value", value)
            return [value if kind.scalar.kind is scalars.Kind.STR else int(value)]
        case "none" | "state":
            return []
        case "list" if kind.is_text:
            text = json_lists.to_text(kind, value)
            if len(text) > kind.scalar.high:
                raise OverflowError(f"a list as JSON holds at most {kind.scalar.high} characters")
            return [text]
        case "list":
            return [_packed(kind, value)]
        case "bytes" if isinstance(value, list | tuple | bytearray):
            return [bytes(value)]
        case "function":
            return [function_code(value)]
        case "float":
            return [to_single(float(value)) if kind.is_single else float(value)]
        case "decimal":
            return [exact_decimal(value, kind.scalar)]
        case "timedelta":
            return [value // MICROSECOND]
        case "decfloat":
            return [unrounded(value)]
        case "uuid":
            return [value.bytes]
        case "aware":
            return [with_fixed_offset(value)]
        case "timestamp" | "time" if value.tzinfo or value.microsecond % TICK:
            raise OverflowError(f"{value} has a time zone, or is finer than {TICK} microseconds")
    return [value]


def with_fixed_offset(moment: datetime) -> datetime:
    """The moment as a TIMESTAMP WITH TIME ZONE holds it."""
    if (offset := moment.utcoffset()) is None:
        raise OverflowError(f"{moment} has no time zone")
    if offset % _MINUTE or abs(offset) > scalars.MAX_OFFSET * _MINUTE or moment.microsecond % TICK:
        raise OverflowError(f"{moment} is finer than {TICK} microseconds, or its offset is out of range")
    fixed = datetime.combine(moment.date(), moment.time(), timezone(offset)).replace(fold=0)
    fixed.astimezone(UTC)  # Firebird keeps the time in UTC, so that too must be in range.
    return fixed


def exact_decimal(value: object, held: scalars.Scalar) -> Decimal:
    """The number with just the scale of its SQL value. Firebird would round one that has more places."""
    if not isinstance(value, Decimal | int):
        raise TypeError(f"{value!r} is not a Decimal")
    number, digits, scale = Decimal(value), held.high, held.low
    fits = number.is_finite() and (not number or number.adjusted() < scalars.MAX_DIGITS - scale)
    if not fits or (padded := _EXACT.quantize(number, Decimal(1).scaleb(-scale))) != number:
        raise OverflowError(f"{value} does not fit Numeric({digits}, {scale})")
    return _EXACT.plus(padded)  # A NUMERIC has no negative zero.


def unrounded(value: object) -> Decimal:
    """The number, if a DECFLOAT holds it with a digit to spare, which shows that it was not rounded."""
    if not isinstance(value, Decimal | int):
        raise TypeError(f"{value!r} is not a Decimal")
    number = Decimal(value)
    exponent = str(number).partition("E")[2]
    if not number.is_finite() or len(str(number)) > scalars.DECFLOAT_CHARACTERS or len(exponent) > 4:
        raise OverflowError(f"a Decimal outgrew its type: {number}")
    return number


def _packed(kind: ValueType, values: Iterable[Any]) -> bytes:
    if kind.inner.kind == "int" and kind.inner.part == _BYTE:
        return bytes(values)
    packed = bytearray()
    for value in values:
        for slot, part in zip(kind.slots, encode(kind.inner, value), strict=True):
            if (held := slot.hold(part)) is None:
                raise OverflowError(f"{part} does not fit a list of {kind.inner.name}")
            packed += held
    return bytes(packed)


def pack(layout: Layout, records: Iterable[Any]) -> bytes:
    """Records as `Packed` holds them. Raises `OverflowError` for a value that is out of its range."""
    return b"".join(layout.pack(encode(layout.record, each)) for each in records)


def unpack(layout: Layout, data: bytes) -> list[Any]:
    """The reverse. Raises `ValueError` for other bytes."""
    return [decode(layout.record, iter(parts), {}) for parts in layout.unpack(data)]


def decode(kind: ValueType, parts: Iterator[Any], function_names: Mapping[int, str]) -> Any:
    """Plain data, from as many of the parts as the type has."""
    if kind.kind in _HELD_AS_THEY_ARE:
        return next(parts)
    match kind.kind:
        case "optional":
            own = [next(parts) for _ in kind.parts]
            if own[0] is None:
                return None
            return decode(kind.inner, iter(own[1:] if kind.has_presence_flag else own), function_names)
        case "row" if "" in kind.items:
            return decode(kind.inner, parts, function_names)
        case "row" | "tuple" | "record":
            return tuple(decode(item, parts, function_names) for item in kind.items.values())
        case "list" if kind.is_text:
            return json_lists.from_text(kind, next(parts), function_names)
        case "list":
            packed = next(parts)
            inner = slots.unpack(kind.slots, packed)
            return [decode(kind.inner, inner, function_names) for _ in range(len(packed) // kind.item_width)]
        case "function":
            return function_names[next(parts)]
        case "uuid":
            return UUID(bytes=next(parts))
        case "time":
            return time.fromisoformat(str(next(parts)))
        case "decimal" | "decfloat":
            return Decimal(next(parts))
        case "date":
            return date.fromisoformat(str(next(parts)))
        case "timestamp":
            return datetime.fromisoformat(str(next(parts)))
        case "aware":
            return datetime.fromisoformat(str(next(parts)).replace(" +", "+").replace(" -", "-"))
        case "timedelta":
            return next(parts) * MICROSECOND
    return None
