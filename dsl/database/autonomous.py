"""Functions that run in a transaction of their own."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from ..triggers.savepoints import savepoint

__tracebackhide__ = True

F = TypeVar("F", bound=Callable[..., Any])

AUTONOMOUS: dict[Callable[..., Any], Callable[..., Any]] = {}
"""For each function that `@autonomous` gave, the one that it was given."""


def autonomous(function: F, /) -> F:
    """Run each call IN AUTONOMOUS TRANSACTION: committed if it returns, and rolled back if it raises.

    What it has committed stays, even if its caller is then undone.
    """
    if not inspect.isfunction(function) or inspect.isgeneratorfunction(inspect.unwrap(function)):
        raise TypeError("@autonomous goes on a function that is not a generator")

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        with savepoint(commits=True):
            return function(*args, **kwargs)

    AUTONOMOUS[call] = function
    return cast(F, call)
