"""Writes the manifest's classes as JSON and reads them back, guided by their annotations.

A class is an object with those of its fields that are not at their defaults. The order of an object's keys
matters: it is that of a table's fields, and of a routine's parameters.
"""

from __future__ import annotations

import enum
import functools
import types
import typing
from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, Literal, TypeVar

import attrs

T = TypeVar("T")

_READERS: dict[str, Callable[[str], object]] = {
    "bytes": bytes.fromhex,
    "Decimal": Decimal,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "time": time.fromisoformat,
}
"""For the SQL values that JSON has no form for. Each is written as `{its class: its text}`."""


def to_json(value: Any, hint: Any) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if value is None:
        return None
    if origin in (types.UnionType, typing.Union):
        return to_json(value, arguments[0])
    if origin in (dict, Mapping):
        return {key: to_json(each, arguments[1]) for key, each in value.items()}
    if origin in (tuple, frozenset):
        return [to_json(each, arguments[0]) for each in (sorted(value) if origin is frozenset else value)]
    if fields := _fields(hint):
        given = ((name, getattr(value, name), inner, default) for name, (inner, default) in fields.items())
        return {name: to_json(each, inner) for name, each, inner, default in given if each != default}
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, bytes):
        return {"bytes": value.hex()}
    return {type(value).__name__: str(value)} if isinstance(value, Decimal | date | time) else value


def from_json(data: Any, cls: type[T]) -> T:
    """Raises `ValueError` for data that is not laid out as the class is."""
    try:
        value: T = _read(data, cls)
    except (TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise ValueError(f"this is not the JSON of a {cls.__name__}: {error}") from error
    return value


def _read(data: Any, hint: Any) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        if type(None) in arguments:
            return None if data is None else _read(data, arguments[0])
        return _read(data, type(data) if type(data) in arguments else arguments[0])
    if origin in (dict, Mapping):
        return {key: _read(each, arguments[1]) for key, each in data.items()}
    if origin in (tuple, frozenset):
        return origin(_read(each, arguments[0]) for each in _read(data, list))
    if fields := _fields(hint):
        return hint(**{name: _read(each, fields[name][0]) for name, each in data.items()})
    if isinstance(hint, enum.EnumType):
        return hint(data)
    if hint is object and isinstance(data, dict):
        [(name, text)] = data.items()
        return _READERS[name](text)
    if not (data in arguments if origin is Literal else isinstance(data, hint)):
        raise TypeError(f"{data!r} is out of place")
    return data


@functools.cache
def _fields(cls: Any) -> dict[str, tuple[Any, object]]:
    """The annotation and the default of each field of an attrs class or a NamedTuple. Others have none."""
    if attrs.has(cls):
        defaults = {each.name: _default(each) for each in attrs.fields(cls) if each.init}
    else:
        names = getattr(cls, "_fields", ())
        defaults = {name: cls._field_defaults.get(name, attrs.NOTHING) for name in names}
    hints = typing.get_type_hints(cls) if defaults else {}
    return {name: (hints[name], default) for name, default in defaults.items()}


def _default(field: attrs.Attribute[Any]) -> object:
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default
