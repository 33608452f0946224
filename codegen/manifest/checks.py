"""Checks plain data against a type, so that no value reaches Firebird as another."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from ..ir.floats import GREATEST_SINGLE, to_single
from ..ir.scalars import MAX64, Kind
from .codec import exact_decimal, unrounded, with_fixed_offset
from .slots import MICROSECOND
from .value_types import ValueType

__tracebackhide__ = True  # pytest then shows the call that was wrong, and not this file.

Adapter = Callable[[ValueType, Any, str], Any]
"""Given a type, a value and its name, unwraps an object that stands for a value of that type."""


def checked(kind: ValueType, value: Any, name: str, adapter: Adapter | None = None) -> Any:
    """The value as plain data of the very classes that an engine gives back. Messages call it `name`.

    Raises `TypeError`, `OverflowError` or, for what is no value of an enum, `ValueError`.
    `adapter` is applied to the value, and to each value within it.
    """

    def fitting(plain: Any, fits: bool) -> Any:
        if not fits:
            raise OverflowError(f"{name} is out of range")
        return plain

    def each(kinds: Collection[ValueType], values: Sequence[Any]) -> list[Any]:
        if len(values) != len(kinds):
            raise TypeError(f"{name} must have {len(kinds)} items, not {len(values)}")
        pairs = zip(kinds, values, strict=True)
        return [checked(item, part, f"an item of {name}", adapter) for item, part in pairs]

    if adapter:
        value = adapter(kind, value, name)
    match kind.kind, value:
        case ("optional" | "none", None) | ("state", _):
            return None
        case "optional", _:
            return checked(kind.inner, value, name, adapter)
        case "bool", bool():
            return value
        case "int", int():
            return fitting(int(value), kind.scalar.low <= value <= kind.scalar.high)
        case "float", int() | float() if kind.is_single:
            return to_single(float(fitting(value, abs(value) <= GREATEST_SINGLE)))
        case "float", int() | float():
            return fitting(float(value), math.isfinite(value) and float(value) == value)
        case "decimal", Decimal() | int():
            return exact_decimal(value, kind.scalar)
        case "decfloat", Decimal() | int():
            return unrounded(value)
        case "uuid", UUID():
            return UUID(int=value.int)
        case "time", time():
            return time(value.hour, value.minute, value.second, value.microsecond, value.tzinfo)
        case "str" | "text_blob", str():
            text = str.rstrip(value, " ") if kind.is_char else str.__str__(value)
            has_surrogate = not text.isascii() and any("\ud800" <= c <= "\udfff" for c in text)
            return fitting(text, (kind.kind == "text_blob" or len(text) <= kind.limit) and not has_surrogate)
        case "bytes", bytes() | bytearray():
            return fitting(bytes(value), len(value) <= kind.limit)
        case "blob", bytes() | bytearray():
            return bytes(value)
        case "timestamp", datetime():
            # A subclass may count nanoseconds.
            moment = datetime.combine(value.date(), value.timetz()).replace(fold=0)
            return fitting(moment, moment == value)
        case "aware", datetime():
            return with_fixed_offset(value)
        case "date", date() if not isinstance(value, datetime):
            return date(value.year, value.month, value.day)
        case "timedelta", timedelta():
            length = timedelta(value.days, value.seconds, value.microseconds)
            return fitting(length, length == value and abs(length // MICROSECOND) <= MAX64)
        case "enum" | "flag", _ if type(value) is (str if kind.scalar.kind is Kind.STR else int):
            return _member(kind, value)
        case "function", str() if value in kind.members:
            return value
        case "row", _ if "" in kind.items and not isinstance(value, bool | None):
            return checked(kind.inner, value, f"the id of {name}", adapter)
        case "list", list() | tuple() | bytes() | bytearray():
            return fitting(each([kind.inner] * len(value), value), len(value) <= kind.limit)
        case "row" | "tuple" | "record", tuple() | list():
            return tuple(each(kind.items.values(), value))
    raise wrong_type(kind, value, name)


def wrong_type(kind: ValueType, value: object, name: str) -> TypeError:
    return TypeError(f"{name} must be {kind.name}, not {type(value).__name__}")


def _member(kind: ValueType, value: Any) -> Any:
    if kind.kind == "enum":
        is_valid = value in kind.members.values()
    else:
        is_valid = value >= 0 and not (kind.is_strict and value & ~kind.bits)
    if not is_valid:
        raise ValueError(f"{value!r} is not a valid {kind.name}")
    return value
