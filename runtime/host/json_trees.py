"""Takes apart JSON that came in a file. Each function raises `TypeError` for a value of another kind."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
T = TypeVar("T", bool, int, str)


def object_of(tree: Json) -> Mapping[str, Json]:
    if not isinstance(tree, Mapping):
        raise TypeError("not an object")
    return tree


def array_of(tree: Json) -> Sequence[Json]:
    if not isinstance(tree, list | tuple):
        raise TypeError("not an array")
    return tree


def value_of(kind: type[T], tree: Json) -> T:
    """A bool is not taken for an int."""
    if type(tree) is not kind:
        raise TypeError(f"not {kind.__name__}")
    assert isinstance(tree, kind)
    return tree


def values_of(kind: type[T], tree: Json) -> tuple[T, ...]:
    return tuple(value_of(kind, each) for each in array_of(tree))
