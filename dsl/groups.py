"""`group_by`, the language's GROUP BY."""

import enum
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from .store import StoredRow

T = TypeVar("T")
K = TypeVar("K")


def _rank(key: Any) -> Any:
    if key is None:
        return (0,)
    if isinstance(key, tuple):
        return (1, *map(_rank, key))
    return (1, key.id if isinstance(key, StoredRow) else key.value if isinstance(key, enum.Enum) else key)


def group_by(items: Iterable[T], /, key: Callable[[T], K]) -> list[tuple[K, list[T]]]:
    """Each key with its items, in order of key: None first, rows by their own key, enums by value."""
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return sorted(groups.items(), key=lambda group: _rank(group[0]))
