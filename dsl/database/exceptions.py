"""Classes of exception that have a name in SQL, so that `WHEN EXCEPTION` and `except` see the same error."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from typing import TypeVar

import attrs

from .. import store
from ..existing import catalogue_name
from .sequences import own_name

E = TypeVar("E", bound=type[Exception])
_LONGEST_MESSAGE = 1021


@attrs.frozen
class SqlException:
    """What was recorded about a class. SQL gives the `message` where a `raise` has none."""

    name: str
    message: str
    is_existing: bool


SQL_EXCEPTIONS: dict[type[BaseException], SqlException] = {}


def is_standard(name: str) -> bool:
    """Whether Python or the language has an exception of this name, which compiled code may raise itself."""
    return any(hasattr(home, name) for home in (builtins, store))


def _declare(name: str, message: str | None, *, is_existing: bool) -> Callable[[E], E]:
    if message is not None and not (isinstance(message, str) and len(message.encode()) <= _LONGEST_MESSAGE):
        raise ValueError(f"an exception's message is a str of at most {_LONGEST_MESSAGE} bytes")

    def declare(cls: E) -> E:
        if not (isinstance(cls, type) and issubclass(cls, Exception)):
            raise TypeError(f"{name} is an exception, so it goes on a class that derives from Exception")
        if is_standard(cls.__name__):
            raise TypeError(f"there is a standard {cls.__name__}: give the class of {name} another name")
        SQL_EXCEPTIONS[cls] = SqlException(name, message or cls.__name__, is_existing)
        return cls

    return declare


def named_exception(name: str, message: str | None = None, /) -> Callable[[E], E]:
    """Give a class an exception of its own in SQL, which a load creates."""
    return _declare(own_name(name), message, is_existing=False)


def existing_exception(name: str, /) -> Callable[[E], E]:
    """Bind a class to an exception that the database already has."""
    return _declare(catalogue_name(name), None, is_existing=True)
