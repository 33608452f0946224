"""Calls of routines that the database already has. A Python body stands in for each when run in CPython."""

import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

import attrs

from .database.exceptions import SQL_EXCEPTIONS
from .existing import catalogue_name, character_set
from .store import Store

F = TypeVar("F", bound=Callable[..., Any])


@attrs.frozen
class StandIn:
    """What `@existing_routine` recorded about a function. Names are as the catalogue has them."""

    function: Callable[..., Any]
    name: str
    is_procedure: bool
    raises: dict[str, type[Exception]]
    encoding: str | None = None


STAND_INS: dict[Callable[..., Any], StandIn] = {}


def existing_routine(
    name: str,
    /,
    *,
    procedure: bool = False,
    raises: Mapping[str, type[Exception]] | None = None,
    encoding: str | None = None,
) -> Callable[[F], F]:
    """Compile calls of a function to calls of a stored routine. Its body runs only in Python.

    A function with one result is taken to be a stored function, unless `procedure` is set. `raises` maps
    the routine's SQL exceptions to Python classes, so that a `try` can catch them. `encoding` is the real
    character set of text that the routine declares as CHARACTER SET NONE.
    """
    stored, encoding = catalogue_name(name), character_set(encoding)
    errors = {catalogue_name(each): cls for each, cls in (raises or {}).items()}
    if not all(isinstance(cls, type) and issubclass(cls, Exception) for cls in errors.values()):
        raise TypeError("`raises` maps the name of each exception in SQL to a class of exceptions")

    def declare(function: F) -> F:
        @functools.wraps(function)
        def stand_in(*args: Any, **kwargs: Any) -> Any:
            if not (errors or SQL_EXCEPTIONS) or inspect.isgeneratorfunction(function):
                return function(*args, **kwargs)
            # Firebird undoes all that a routine wrote before it raised.
            before = Store.current.copy()
            try:
                return function(*args, **kwargs)
            except Exception:
                Store.current._roll_back(before)
                raise

        STAND_INS[stand_in] = StandIn(function, stored, procedure, errors, encoding)
        return cast(F, stand_in)

    return declare
