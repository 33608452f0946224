"""Whether a value of the reference is outside its type. Each function gives the reason, or else None."""

from __future__ import annotations

import enum
import math
import re
import reprlib
from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import Any

from doomc.codegen.frontend.python.program import describing, layout, resolving, types
from doomc.codegen.ir.scalars import (
    MAX64,
    MAX_BYTES,
    MAX_CHARACTERS,
    MAX_DIGITS,
    MAX_ITEMS,
    MIN64,
    SHORT_DIGITS,
)
from doomc.codegen.ir.values import time_zones
from doomc.codegen.manifest.codec import unrounded, with_fixed_offset
from doomc.codegen.manifest.slots import MICROSECOND, TICK
from doomc.dsl import Packed, RecordBuffer, Row, Vec3
from doomc.dsl.store import STATES
from doomc.dsl.values.decimals import CONTEXT
from doomc.dsl.values.floats import GREATEST_F32, Single

SPARE_PLACES = types.MAX_SCALE // 2
"""SQL may keep this many places for a Decimal that has fewer in Python."""
EXACT_IN_FLOAT = 2**53
_SURROGATE = re.compile("[\ud800-\udfff]")


def first(reasons: Iterable[str | None]) -> str | None:
    return next(filter(None, reasons), None)


def whole_digits(value: Decimal) -> int:
    return max(value.adjusted() + 1, 0) if value else 0


def places(value: Decimal) -> int:
    """A quotient that Python has rounded has none of its own: SQL holds it as its operands."""
    _, digits, exponent = value.as_tuple()
    return max(-exponent, 0) if isinstance(exponent, int) and len(digits) < CONTEXT.prec else 0


def needed_places(value: Decimal) -> int:
    return places(value) and places(value.normalize(CONTEXT))


def outside_any_type(value: Any) -> str | None:
    """Whether it is too much for the widest type of its kind, which is what an unannotated value has."""
    match value:
        case enum.Flag():
            return outside(types.Enum(type(value)), value)
        case int() if not MIN64 <= value <= MAX64:
            return f"an integer of {value.bit_length()} bits and a sign"
        case Single() if not abs(value) < GREATEST_F32:  # The greatest may be what more was rounded to.
            return f"the f32 {value}"
        case Vec3():
            return first(map(outside_any_type, value))
        case complex():
            return f"the complex number {value}"
        case float() if not math.isfinite(value):
            return f"the float {value}"
        case Decimal() if not value.is_finite():
            return f"the Decimal {value}"
        case Decimal() if whole_digits(value) + max(places(value), SPARE_PLACES) > MAX_DIGITS:
            return f"the Decimal {value}"
        case str() if len(value) > MAX_CHARACTERS or _SURROGATE.search(value):
            return f"the str {reprlib.repr(value)}"
        case bytes() if len(value) > MAX_BYTES:
            return f"{len(value)} bytes"
        case datetime() | time() if value.microsecond % TICK:
            return f"the time {value}"
        case datetime() if value.tzinfo:
            return _outside_zones(value)
        case timezone():
            return _outside_zones(datetime(2000, 1, 1, tzinfo=value))
        case timedelta() if not MIN64 <= value // MICROSECOND <= MAX64:
            return f"the timedelta {value}"
    return None


def _outside_zones(moment: datetime) -> str | None:
    try:
        utc = with_fixed_offset(moment).astimezone(UTC)
    except OverflowError:
        return f"the time {moment}"
    times = (each.replace(tzinfo=None) for each in (moment, utc))
    is_covered = all(time_zones.START <= each <= time_zones.END for each in times)
    return (
        None if is_covered or isinstance(moment.tzinfo, timezone) else f"the time {moment} in {moment.tzinfo}"
    )


def outside_decfloat(value: Decimal) -> str | None:
    """Whether it is too much for a `Decimal` with no `Numeric`."""
    try:
        unrounded(value)
    except OverflowError:
        return f"the Decimal {value}"
    return None


def outside_any_list(items: Any, start: int = 0) -> str | None:
    """The same for a list, whose decimals may have less room than variables. Those before `start` fit."""
    if not isinstance(items, list) or not items:
        return None
    for part in _parts(tuple(items[start:])):
        if isinstance(part, Decimal) and whole_digits(part) + places(part) > SHORT_DIGITS:
            return f"the Decimal {part} in a list"
    return f"a list of {len(items)} items" if len(items) > MAX_ITEMS else None


def _parts(item: Any) -> list[Any]:
    if isinstance(item, tuple):
        return [part for each in item for part in _parts(each)]
    if types.is_record(type(item)):
        return _parts(tuple(getattr(item, name) for name in resolving.fields_of(type(item))))
    return [item]


def outside(kind: types.Type, value: Any, start: int = 0) -> str | None:
    """Whether it is too much for a declared type. None never is: it is no number that has grown."""
    match types.without_none(kind), value:
        case _, None:
            return None
        case types.Int(low, high, name), int() if not low <= value <= high:
            return outside_any_type(value) or f"{int(value)} as {name}"
        case types.AnyDecimal(), Decimal() | int():
            return outside_decfloat(Decimal(value))
        case types.Float(is_single=True), int() | float():
            return outside_any_type(Single(value))
        case types.Float(), int() if abs(value) > EXACT_IN_FLOAT:
            return outside_any_type(value) or f"{value} as float"
        case types.Decimal(digits, scale), Decimal() | int() if (
            whole_digits(Decimal(value)) > digits - scale or needed_places(Decimal(value)) > scale
        ):
            return f"{Decimal(value)} as Numeric({digits}, {scale})"
        case types.Blob(), bytes():
            return None
        case types.TextBlob(), str() if not _SURROGATE.search(value):
            return None
        case types.Blob(), RecordBuffer():
            return outside(kind, value.getvalue())
        case types.Blob(_, record, limit), Packed() if record:
            if limit and len(value) > limit:
                return f"{len(value)} records as {types.describe(kind)}"
            return first(outside(record, each) for each in value) or _unpackable(kind, value)
        case ((types.Str(int(limit)) | types.Bytes(int(limit))), str() | bytes()) if len(value) > limit:
            return f"{reprlib.repr(value)} as MaxLen({limit})"
        case types.Enum(cls), enum.Flag():
            return None if 0 <= value.value <= layout.enum_range(cls).high else f"the flags {value!r}"
        case types.List(item, limit, _, is_packed) as held, list() | bytearray():
            room = MAX_BYTES // layout.packing_of(held).width if is_packed else MAX_ITEMS
            if len(value) > min(limit or room, room):
                return f"{len(value)} items as {types.describe(kind)}"
            reason = first(outside(item, each) for each in value[start:])
            return reason or (_unpackable(held, value[start:]) if is_packed else None)
        case types.Tuple(items, _, names), _:
            parts = value if isinstance(value, tuple) else [getattr(value, name, None) for name in names]
            return first(map(outside, items, parts))
        case types.Ref(cls), Row():
            key = value.id if isinstance(value.id, tuple) else (value.id,)
            return first(map(outside, map(layout.stored_type, resolving.key_of(cls)), key))
    return outside_any_type(value)


def _unpackable(kind: types.Type, items: Any) -> str | None:
    try:
        describing.encode(kind, items)
    except OverflowError as error:
        return str(error)
    return None


def field_types(cls: type[Any]) -> dict[str, types.Type]:
    """Those of a table, a state or a record, and none for any other class."""
    if issubclass(cls, Row) or cls in STATES:
        fields = resolving.fields_of(getattr(cls, "_table", cls))
        if cls in STATES and STATES[cls].scratch:
            return fields
        return {name: layout.stored_type(kind) for name, kind in fields.items()}
    return resolving.fields_of(cls) if types.is_record(cls) else {}
