"""SQL that the language can't say. A Python body stands in for it when run in CPython."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import cast

from ..stand_ins import F, StandIn, standing_in

_TOKEN = re.compile(
    r"""(?is)\bq'(?:\{.*?\}|\(.*?\)|\[.*?\]|<.*?>|(\S).*?\1)'|'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/"""
    r"|:(?P<name>[^\W\d]\w*)|(?P<fault>['\"?]|/\*)"
)


def with_parameters(sql: str, spelled: Callable[[str], str]) -> str:
    """The SQL without its comments, and with other text for each `:name` outside strings and quoted names."""

    def replace(found: re.Match[str]) -> str:
        if found["fault"]:
            raise ValueError(
                "write :name for a parameter" if found[0] == "?" else f"a {found[0]} is not closed"
            )
        return spelled(found["name"]) if found["name"] else " " if found[0][0] in "-/" else found[0]

    return _TOKEN.sub(replace, sql)


def raw_sql(sql: str, /, *, needs_database: bool = False) -> Callable[[F], F]:
    """Compile calls of a function to this SQL, in which `:name` is a parameter. Its body runs only in Python.

    With `needs_database`, the SQL can't run in a temporary database, so tests compile the body in its place.
    """
    if not isinstance(sql, str) or not sql.strip("; \t\r\n") or "\0" in sql:
        raise TypeError('@raw_sql takes the text of a statement, as in @raw_sql("SELECT ...")')
    with_parameters(sql, str)

    def declare(function: F) -> F:
        name = f"sql${function.__name__}"
        declared = StandIn(function, name, True, {}, sql=sql.strip(), needs_database=needs_database)
        return cast(F, standing_in(declared))

    return declare
