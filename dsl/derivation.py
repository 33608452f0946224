"""Derived data can be recomputed from other data, so a save leaves it out."""

import typing
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

import attrs

from .store import STATES, TABLES

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_MARK = "derived"

Derived: TypeAlias = Annotated[T, _MARK]
"""Marks a field of a table or a state. On `id`, it means that the set of rows is derived."""

KEEPERS: dict[Callable[..., Any], tuple[Callable[..., Any], ...]] = {}
"""Each function that `keeps_derived`, and the functions that may write derived data for it."""
_WHOLLY_DERIVED: set[type[Any]] = set()


def derived(cls: type[T], /) -> type[T]:
    """Mark a whole table or state as derived. It goes above `@table` or `@state`."""
    if cls not in TABLES and cls not in STATES:
        raise TypeError(f"@derived goes above the @table or @state of {cls.__name__}")
    _WHOLLY_DERIVED.add(cls)
    return cls


def keeps_derived(*, except_in: tuple[Callable[..., Any], ...] = ()) -> Callable[[F], F]:
    """Have the compiler prove that neither a function nor anything that it calls writes derived data.

    `except_in` names the functions that compute the data, and so may write it.
    """

    def declare(function: F) -> F:
        KEEPERS[function] = tuple(except_in)
        return function

    return declare


def is_derived(cls: type[Any]) -> bool:
    return cls in _WHOLLY_DERIVED


def derived_fields(cls: type[Any]) -> set[str]:
    """The names of a table's or state's derived fields, with "id" if its set of rows is derived."""
    names = {field.name for field in attrs.fields(cls)}
    if is_derived(cls):
        return names | {"id"}
    hints = typing.get_type_hints(cls, include_extras=True)
    return {name for name in names if _is_marked(hints[name])}


def _is_marked(hint: Any) -> bool:
    """Whether a type is marked `Derived`, even inside a union such as `Derived[X] | None`."""
    return _MARK in getattr(hint, "__metadata__", ()) or any(map(_is_marked, typing.get_args(hint)))
