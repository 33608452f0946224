"""Calls of routines that the database already has. A Python body stands in for each when run in CPython."""

import functools
import inspect
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs

from .database.exceptions import SQL_EXCEPTIONS
from .existing import catalogue_name, character_set
from .store import Store
from .triggers.declaring import TRIGGERS

F = TypeVar("F", bound=Callable[..., Any])


@attrs.frozen
class StandIn:
    """What `@existing_routine` or `@raw_sql` recorded about a function. Names are as the catalogue has them.

    The routine's own name is as `qualified` gives it.
    """

    function: Callable[..., Any]
    name: str
    is_procedure: bool
    raises: dict[str, type[Exception]]
    encoding: str | None = None
    sql: str = ""
    needs_database: bool = True

    def name_in(self, program: str) -> str:
        """Raw SQL is in a procedure of the program's, whose name must fit in 63 characters."""
        if not self.sql:
            return self.name
        name = f"{program}${self.name}".upper()
        return qualified(name if len(name) < 64 else f"{name[:54]}${zlib.crc32(name.encode()):08X}")


STAND_INS: dict[Callable[..., Any], StandIn] = {}
_PACKAGED = re.compile(r'("(?:[^"]|"")+"|[^."]+)\.("(?:[^"]|"")+"|[^."]+)')


def qualified(*names: str) -> str:
    """A routine's name in the catalogue, after its package's if any. One with a dot keeps its quotes."""
    return ".".join('"' + each.replace('"', '""') + '"' if {".", '"'} & set(each) else each for each in names)


def routine_name(name: str) -> str:
    """From SQL's spelling, as in `util.twice`."""
    found = _PACKAGED.fullmatch(name) if isinstance(name, str) else None
    return qualified(*map(catalogue_name, found.groups() if found else [name]))


def existing_routine(
    name: str,
    /,
    *,
    procedure: bool = False,
    raises: Mapping[str, type[Exception]] | None = None,
    encoding: str | None = None,
) -> Callable[[F], F]:
    """Compile calls of a function to calls of a stored routine. Its body runs only in Python.

    A packaged one is named as in SQL: "UTIL.TWICE".
    A function with one result is taken to be a stored function, unless `procedure` is set. `raises` maps
    the routine's SQL exceptions to Python classes, so that a `try` can catch them. `encoding` is the real
    character set of text that the routine declares as CHARACTER SET NONE.
    """
    stored, encoding = routine_name(name), character_set(encoding)
    errors = {catalogue_name(each): cls for each, cls in (raises or {}).items()}
    if not all(isinstance(cls, type) and issubclass(cls, Exception) for cls in errors.values()):
        raise TypeError("`raises` maps the name of each exception in SQL to a class of exceptions")

    return lambda function: standing_in(StandIn(function, stored, procedure, errors, encoding))


def standing_in(declared: StandIn) -> Any:
    """Record a stand-in, and give the function for the program to call."""
    function, is_generator = declared.function, inspect.isgeneratorfunction(declared.function)

    @functools.wraps(function)
    def stand_in(*args: Any, **kwargs: Any) -> Any:
        if is_generator and declared.sql:  # A query has the rows that it had at its start.
            return iter(list(function(*args, **kwargs)))
        if is_generator or not (declared.raises or declared.sql or SQL_EXCEPTIONS or TRIGGERS):
            return function(*args, **kwargs)
        # Firebird undoes all that a routine wrote before it raised.
        before = Store.current.copy()
        try:
            return function(*args, **kwargs)
        except Exception:
            Store.current._roll_back(before)
            raise

    STAND_INS[stand_in] = declared
    return stand_in
