"""A column of a save: plain values as JSON, and back with every one checked against its type."""

from __future__ import annotations

import enum
from collections.abc import Container
from typing import Any

from doomc.codegen.frontend.python.program import types


def to_json(kind: types.Type, values: list[Any]) -> list[Any]:
    """Enums go by name, so that they can be renumbered, and bytes in hexadecimal."""
    match kind:
        case types.Optional(types.Int() | types.Ref()):
            return values
        case types.Optional(inner):
            return [None if value is None else to_json(inner, [value])[0] for value in values]
        case types.Enum(cls) if not issubclass(cls, enum.Flag):
            return [cls(value).name for value in values]
        case types.Bytes() | types.List(is_bytearray=True):
            return [value.hex() for value in values]
        case types.List(item):
            return [to_json(item, value) for value in values]
        case types.Tuple(items):
            return [
                [to_json(item, [part])[0] for item, part in zip(items, value, strict=True)]
                for value in values
            ]
    return values


def from_json(kind: types.Type, values: Any, functions: Container[str]) -> list[Any]:
    """Raises `ValueError` for what the type can't hold."""

    def require(*wanted: type, limit: int | None = None) -> None:
        if not set(map(type, values)) <= set(wanted):
            raise ValueError(f"is not {types.describe(kind)}")
        if limit is not None and max(map(len, values), default=0) > limit:
            raise ValueError("is too long")

    if not isinstance(values, list):
        raise ValueError("is not a list")
    match kind:
        case types.Optional(inner):
            present = iter(from_json(inner, [value for value in values if value is not None], functions))
            return [None if value is None else next(present) for value in values]
        case types.Int(low, high):
            require(int)
            if values and not low <= min(values) <= max(values) <= high:
                raise ValueError(f"does not fit {types.describe(kind)}")
        case types.Ref():
            return from_json(types.I32, values, functions)
        case types.Bool():
            require(bool)
        case types.Float():
            require(float)
        case types.Str(limit):
            require(str, limit=limit)
            "".join(values).encode()
        case types.Enum(cls) if issubclass(cls, enum.Flag):
            require(int)
            return [cls(value).value for value in values]
        case types.Enum(cls):
            require(str)
            if not set(values) <= cls.__members__.keys():
                raise ValueError(f"is not a member of {cls.__name__}")
            return [cls[value].value for value in values]
        case types.Function():
            require(str)
            if not all(value in functions for value in values):
                raise ValueError("names no function of the game")
        case types.Bytes(limit) | types.List(_, limit, True):
            require(str, limit=limit and 2 * limit)
            return [bytes.fromhex(value) for value in values]
        case types.List(item, limit):
            require(list, limit=limit)
            return [from_json(item, value, functions) for value in values]
        case types.Tuple(items):
            require(list)
            return [
                tuple(from_json(item, [part], functions)[0] for item, part in zip(items, value, strict=True))
                for value in values
            ]
        case _:
            require(type(None))
    return values
