"""Refuses an argument that would reach Firebird as another value, and gives the rest as plain data."""

from __future__ import annotations

import enum
import inspect
import math
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from doomc.codegen.frontend.python.program import layout, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.ir.scalars import MAX64, MAX_BYTES, MAX_CHARACTERS
from doomc.codegen.slots import MICROSECOND
from doomc.dsl import Row

from .plain import functions_by_name, has_type

__tracebackhide__ = True


def plain_argument(program: Program, kind: types.Type, value: Any, name: str) -> Any:
    """Raises `TypeError`, `OverflowError` or, for what is not one of an enum's values, `ValueError`."""

    def fitting(plain: Any, fits: bool) -> Any:
        if not fits:
            raise OverflowError(f"{name} is out of range")
        return plain

    def each(kinds: Any, values: Any) -> list[Any]:
        if len(values) != len(kinds):
            raise TypeError(f"{name} must have {len(kinds)} items, not {len(values)}")
        pairs = zip(kinds, values, strict=True)
        return [plain_argument(program, item, part, f"an item of {name}") for item, part in pairs]

    match kind, value:
        case ((types.Optional() | types.Nothing()), None) | (types.State(), _):
            return None
        case types.Optional(inner), _:
            return plain_argument(program, inner, value, name)
        case types.Bool(), bool():
            return value
        case types.Int(low, high), int():
            return fitting(int(value), low <= value <= high)
        case types.Float(), int() | float():
            return fitting(float(value), math.isfinite(value) and float(value) == value)
        case types.Decimal(digits, scale), Decimal() | int():
            return layout.exact_decimal(value, digits, scale)
        case types.Str(limit, is_char), str():
            text = str.rstrip(value, " ") if is_char else str.__str__(value)
            has_surrogate = not text.isascii() and any("\ud800" <= c <= "\udfff" for c in text)
            return fitting(text, len(text) <= (limit or MAX_CHARACTERS) and not has_surrogate)
        case types.Bytes(limit) | types.List(_, limit, True), bytes() | bytearray():
            return fitting(bytes(value), len(value) <= (limit or MAX_BYTES))
        case types.Blob(), bytes() | bytearray():
            return bytes(value)
        case types.DateTime(), datetime():
            # A subclass may count nanoseconds.
            moment = datetime.combine(value.date(), value.timetz())
            return fitting(moment, moment == value)
        case types.Date(), date() if not isinstance(value, datetime):
            return date(value.year, value.month, value.day)
        case types.TimeDelta(), timedelta():
            length = timedelta(value.days, value.seconds, value.microseconds)
            return fitting(length, length == value and abs(length // MICROSECOND) <= MAX64)
        case types.Enum(cls), enum.Enum() if _is_named_as(type(value), cls):
            return cls(value.value).value
        case types.Enum(cls), _ if type(value) is (str if types.has_text_values(cls) else int):
            return cls(value).value
        case types.Ref(cls), Row() if _is_named_as(value._table, cls):
            return value.id
        case types.Ref(cls), _ if not isinstance(value, Row | bool | None):
            key = [layout.stored_type(part) for part in types.key_of(cls)]
            if len(key) == 1:
                return plain_argument(program, key[0], value, f"the id of {name}")
            if isinstance(value, tuple | list):
                return tuple(each(key, value))
        case types.Function() as wanted, _ if inspect.isfunction(value):
            own = functions_by_name(program).get(layout.function_name(value))
            if own and _is_written_as(own, value) and has_type(own, wanted):
                return layout.function_name(value)
        case types.List(item, limit, is_bytearray), list() | tuple() | bytes() | bytearray():
            items = each([item] * len(value), value)
            most = min(limit or MAX_BYTES, MAX_BYTES // layout.item_width(item))
            return fitting(bytes(items) if is_bytearray else items, len(items) <= most)
        case types.Tuple(items, record, names), _ if record and _is_named_as(type(value), record):
            return tuple(each(items, [getattr(value, field) for field in names]))
        case types.Tuple(items, record), tuple() | list() if not (record and hasattr(value, "_fields")):
            return tuple(each(items, value))
    raise TypeError(f"{name} must be {types.describe(kind)}, not {type(value).__name__}")


def _is_named_as(given: type[Any], wanted: type[Any]) -> bool:
    """With mods, the program is a copy of the one that the caller has imported."""
    return given.__qualname__ == wanted.__qualname__


def _is_written_as(own: Any, given: Any) -> bool:
    return own is given or inspect.getfile(inspect.unwrap(own)) == inspect.getfile(inspect.unwrap(given))
