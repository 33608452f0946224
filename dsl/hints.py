"""Advice to the optimiser. It never changes what a program means."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

COLD: set[Callable[..., Any]] = set()


def cold(function: F, /) -> F:
    """Mark a function as seldom called: it stays out of line, and its callers are tuned for other paths."""
    COLD.add(function)
    return function
