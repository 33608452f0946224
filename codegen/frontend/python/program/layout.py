"""How values of the language are held as SQL values. The compiler and the host both follow this."""

from __future__ import annotations

import enum
import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import attrs

from doomc.codegen.ir import FUNCTION_CODE, function_code, scalars
from doomc.codegen.ir.scalars import Kind, Scalar
from doomc.codegen.slots import MICROSECOND, TICK, Slot
from doomc.dsl import Buffer, Numeric
from doomc.dsl.routines import EXPORTS

from . import types

FIELD_LENGTH = 255
FIELD_ITEMS = 64


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def table_name(cls: type[Any]) -> str:
    return snake_case(cls.__name__).lstrip("_")


def is_procedure(result: types.Type) -> bool:
    """Whether a routine with this result is a procedure in SQL, and not a function."""
    inner = result.inner if isinstance(result, types.Optional) else result
    return isinstance(inner, types.Tuple) or len(parts_of(result)) != 1


def is_plain(kind: types.Type) -> bool:
    """Whether a value's plain data is just its one SQL value."""
    inner = kind.inner if isinstance(kind, types.Optional) else kind
    simple = (types.Int, types.Bool, types.Float, types.Str, types.Bytes, types.Blob, types.Enum, types.Ref)
    return isinstance(inner, simple) and not (isinstance(inner, types.Ref) and types.is_existing(inner.cls))


def function_name(function: Callable[..., Any]) -> str:
    """A routine's name in SQL, or else the function's own."""
    return EXPORTS[function].name if function in EXPORTS else function.__name__


def enum_range(cls: type[enum.Enum]) -> Scalar:
    values = [member.value for member in cls.__members__.values()]
    if types.has_text_values(cls):
        return scalars.string(Kind.STR, 0, max(map(len, values)))
    if issubclass(cls, enum.Flag):
        return scalars.integer(0, (1 << max(values).bit_length()) - 1)
    return scalars.integer(min(values), max(values))


def parts_of(kind: types.Type) -> list[tuple[str, Scalar]]:
    """The SQL values that hold a value, each with a suffix for its name.

    None has NULL in every part, so an optional tuple gets one more part, at the front, to test.
    """
    match kind:
        case types.Tuple(items, _, names):
            labels = names or [str(n + 1) for n in range(len(items))]
            pairs = zip(labels, items, strict=True)
            return [(f"_{label}{suffix}", part) for label, item in pairs for suffix, part in parts_of(item)]
        case types.Optional(inner):
            parts = parts_of(inner)
            flag = [("_present", scalars.BOOL)] if has_presence_flag(inner) else []
            return [(suffix, part.or_null()) for suffix, part in flag + parts]
        case types.Nothing() | types.State() | types.Group():
            return []
        case types.Ref(cls) if types.is_existing(cls):
            return parts_of(_key_type(cls))
        case types.Quotient(dividend, divisor):
            return [("_dividend", _scalar(dividend)), ("_divisor", _scalar(divisor))]
        case types.Pieces():
            text = _scalar(types.Str())
            return [("_text", text), ("_separator", text), ("_count", scalars.integer(0, text.high + 1))]
    return [("", _scalar(kind))]


def _key_type(cls: type[Any]) -> types.Type:
    """A row of an existing table is held as its key."""
    key = [stored_type(each) for each in types.key_of(cls)]
    return key[0] if len(key) == 1 else types.Tuple(tuple(key))


def has_presence_flag(inner: types.Type) -> bool:
    return isinstance(inner, types.Tuple | types.State)


def leaves_of(kind: types.Type) -> list[types.Type]:
    """The type of each part of a value that has no optional tuple in it."""
    match types.without_none(kind):
        case types.Tuple(items):
            return [leaf for item in items for leaf in leaves_of(item)]
        case types.Ref(cls):
            return types.key_of(cls)
        case inner:
            return [inner] * len(parts_of(inner))


def scalars_of(kind: types.Type) -> list[Scalar]:
    return [part for _, part in parts_of(kind)]


def _scalar(kind: types.Type) -> Scalar:
    match kind:
        case types.Int(low, high):
            return scalars.integer(low, high)
        case types.Bool():
            return scalars.BOOL
        case types.Float():
            return scalars.FLOAT
        case types.Decimal(digits, scale):
            return scalars.decimal(digits, scale)
        case types.Date():
            return scalars.DATE
        case types.DateTime():
            return scalars.TIMESTAMP
        case types.TimeDelta():
            return scalars.INT64
        case types.Str(limit):
            return scalars.string(Kind.STR, 0, limit or scalars.MAX_CHARACTERS)
        case types.Bytes(limit):
            return scalars.string(Kind.BYTES, 0, limit or scalars.MAX_BYTES)
        case types.List(item, limit):
            return scalars.string(Kind.BYTES, 0, item_width(item) * (limit or scalars.MAX_BYTES))
        case types.Blob():
            return scalars.BLOB
        case types.Enum(cls):
            return enum_range(cls)
        case types.Ref():
            return scalars.INT32
        case types.Function():
            return FUNCTION_CODE
    raise types.UnsupportedTypeError(f"{types.describe(kind)} can't be held in a variable")


def stored_type(kind: types.Type) -> types.Type:
    """A field's type, with the lengths that apply where the source gives none."""
    match kind:
        case types.Str(None) | types.Bytes(None) | types.List(_, None, True):
            return attrs.evolve(kind, limit=FIELD_LENGTH)
        case types.List(_, None):
            return attrs.evolve(kind, limit=FIELD_ITEMS)
        case types.Optional(inner):
            return types.Optional(stored_type(inner))
        case types.Tuple(items):
            return attrs.evolve(kind, items=tuple(map(stored_type, items)))
    return kind


def slots_of(item: types.Type) -> list[Slot]:
    slots = [Slot.of(part) for part in scalars_of(item)]
    if not slots or not all(slots):
        raise types.UnsupportedTypeError(f"a list can't hold {types.describe(item)}")
    return list(filter(None, slots))


def item_width(item: types.Type) -> int:
    return sum(slot.width + slot.room for slot in slots_of(item))


def encode(kind: types.Type, value: Any) -> list[Any]:
    """The parts of a value, given as the program holds it or as plain data."""
    match kind:
        case types.Optional(inner):
            if value is None:
                return [None] * len(parts_of(kind))
            return [True] * has_presence_flag(inner) + encode(inner, value)
        case types.Tuple(items, _, names):
            values = value if isinstance(value, tuple | list) else [getattr(value, name) for name in names]
            return [part for item, each in zip(items, values, strict=True) for part in encode(item, each)]
        case types.Nothing() | types.State():
            return []
        case types.List(item):
            return [bytes(value) if item == types.U8 else _pack(item, value)]
        case types.Function():
            return [function_code(function_name(value) if inspect.isfunction(value) else value)]
        case types.Ref(cls) if types.is_existing(cls):
            return encode(_key_type(cls), getattr(value, "id", value))
        case types.Ref():
            return [getattr(value, "id", value)]
        case types.Enum(cls) if types.has_text_values(cls):
            return [getattr(value, "value", value)]
        case types.Enum() | types.Int():
            return [int(getattr(value, "value", value))]
        case types.Float():
            return [float(value)]
        case types.Decimal(digits, scale):
            return [exact_decimal(value, digits, scale)]
        case types.TimeDelta():
            return [value // MICROSECOND]
        case types.DateTime() if value.tzinfo or value.microsecond % TICK:
            raise OverflowError(f"{value} has a time zone, or is finer than {TICK} microseconds")
    return [value.getvalue() if isinstance(value, Buffer) else value]


def exact_decimal(value: Decimal | int, digits: int, scale: int) -> Decimal:
    """A number with just this scale. Firebird would round one that has more places."""
    if not isinstance(value, Decimal | int):
        raise TypeError(f"{value!r} is not a Decimal")
    fits = Decimal(value).is_finite() and (
        not value or Decimal(value).adjusted() < scalars.MAX_DIGITS - scale
    )
    if not fits or (held := Numeric(digits, scale).hold(value)).as_tuple().exponent != -scale:
        raise OverflowError(f"{value} does not fit Numeric({digits}, {scale})")
    return held


def _pack(item: types.Type, values: Iterable[Any]) -> bytes:
    slots = slots_of(item)
    packed = bytearray()
    for value in values:
        for slot, part in zip(slots, encode(item, value), strict=True):
            if (held := slot.hold(part)) is None:
                raise OverflowError(f"{part} does not fit a list of {types.describe(item)}")
            packed += held
    return bytes(packed)


def decode(kind: types.Type, parts: Iterator[Any], function_names: dict[int, str]) -> Any:
    """Plain data, from as many of the parts as the type has."""
    match kind:
        case types.Optional(inner):
            own = [next(parts) for _ in parts_of(kind)]
            if own[0] is None:
                return None
            return decode(inner, iter(own[has_presence_flag(inner) :]), function_names)
        case types.Tuple(items):
            return tuple(decode(item, parts, function_names) for item in items)
        case types.Nothing() | types.State():
            return None
        case types.List(item, _, False):
            packed = next(parts)
            numbers = _unpack(slots_of(item), packed)
            return [decode(item, numbers, function_names) for _ in range(len(packed) // item_width(item))]
        case types.Function():
            return function_names[next(parts)]
        case types.Ref(cls) if types.is_existing(cls):
            return decode(_key_type(cls), parts, function_names)
        case types.Decimal():
            return Decimal(next(parts))
        case types.Date():
            return date.fromisoformat(str(next(parts)))
        case types.DateTime():
            return datetime.fromisoformat(str(next(parts)))
        case types.TimeDelta():
            return next(parts) * MICROSECOND
    return next(parts)


def _unpack(slots: list[Slot], packed: bytes) -> Iterator[Any]:
    start = 0
    while True:
        for slot in slots:
            yield slot.read(packed, start)
            start += slot.width + slot.room
