"""A column of a save: plain values as JSON, and back with every one checked against its type.

Whole columns are converted and checked at once, since a save has tens of thousands of values.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from doomc.codegen.manifest import ValueType, checked

_MICROSECOND = timedelta(microseconds=1)
_FROM_TEXT: dict[str, Callable[[str], object]] = {
    "decimal": Decimal,
    "date": date.fromisoformat,
    "timestamp": datetime.fromisoformat,
    "aware": datetime.fromisoformat,
    "time": time.fromisoformat,
    "uuid": UUID,
}


def to_json(kind: ValueType, values: list[Any]) -> list[Any]:
    """Enums go by name, so that they can be renumbered, and bytes in hexadecimal."""
    match kind.kind:
        case "optional":
            present = iter(to_json(kind.inner, [value for value in values if value is not None]))
            return [None if value is None else next(present) for value in values]
        case "enum":
            # Reversed, so that an alias gives way to the member's own name.
            names = {value: name for name, value in reversed(list(kind.members.items()))}
            return [names[value] for value in values]
        case "bytes" | "blob":
            return [value.hex() for value in values]
        case "decimal" | "date" | "timestamp" | "aware" | "time" | "uuid":
            return list(map(str, values))
        case "timedelta":
            return [value // _MICROSECOND for value in values]
        case "list":
            return [to_json(kind.inner, value) for value in values]
        case "tuple" | "record":
            items = kind.items.values()
            return [
                [to_json(item, [part])[0] for item, part in zip(items, value, strict=True)]
                for value in values
            ]
    return values


def from_json(kind: ValueType, values: object, functions: Container[str]) -> list[Any]:
    """Raises `ValueError`, with the rest of a sentence about the field, for what the type can't hold."""
    if not isinstance(values, list):
        raise ValueError("is not a list")

    def require(wanted: type, longest: int | None = None) -> None:
        if not set(map(type, values)) <= {wanted}:
            raise ValueError(f"is not {kind.name}")
        if longest is not None and max(map(len, values), default=0) > longest:
            raise ValueError("is too long")

    match kind.kind:
        case "optional":
            present = iter(from_json(kind.inner, [value for value in values if value is not None], functions))
            return [None if value is None else next(present) for value in values]
        case "int":
            require(int)
            if values and not kind.scalar.low <= min(values) <= max(values) <= kind.scalar.high:
                raise ValueError(f"does not fit {kind.name}")
        case "row" if "" in kind.items:
            return from_json(kind.inner, values, functions)
        case "bool":
            require(bool)
        case "str" | "text_blob":
            require(str, kind.limit if kind.kind == "str" else None)
            "".join(values).encode()  # Refuses a lone surrogate.
        case "enum":
            require(str)
            if not set(values) <= kind.members.keys():
                raise ValueError(f"is not a member of {kind.name}")
            return [kind.members[value] for value in values]
        case "function":
            require(str)
            if not all(value in kind.members and value in functions for value in values):
                raise ValueError("names no function of the game")
        case "bytes" | "blob":
            require(str, 2 * kind.limit if kind.kind == "bytes" else None)
            return [bytes.fromhex(value) for value in values]
        case "list":
            require(list, kind.limit)
            return [from_json(kind.inner, value, functions) for value in values]
        case "tuple" | "record":
            require(list)
            items = kind.items.values()
            return [
                tuple(from_json(item, [part], functions)[0] for item, part in zip(items, value, strict=True))
                for value in values
            ]
        case _:
            return [_rare_value(kind, value) for value in values]
    return values


def _rare_value(kind: ValueType, value: Any) -> Any:
    try:
        if kind.kind in _FROM_TEXT:
            value = _FROM_TEXT[kind.kind](value)
        elif kind.kind == "timedelta":
            value *= _MICROSECOND
        return checked(kind, value, kind.name)
    except (TypeError, ValueError, ArithmeticError, AttributeError):
        raise ValueError(f"is not {kind.name}") from None
