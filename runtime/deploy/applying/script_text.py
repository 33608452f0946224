"""Pieces of a script for isql, which has no parameters and no way to read a result."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from doomc.codegen import ir
from doomc.codegen.psql.literals import literal, text_literal

_MARKERS = re.compile(r""""[^"]*"|'[^']*'|\?""")


def string(text: str) -> str:
    """A literal that a reviewer can read, if it has no character that an editor might change."""
    return "'" + text.replace("'", "''") + "'" if text.isprintable() else text_literal(text)


def value(given: Any) -> str:
    if isinstance(given, str):
        return string(given)
    if isinstance(given, float):
        # These need sqlglot, which is slow to import.
        from doomc.codegen.psql.dialect import to_sql
        from doomc.codegen.psql.emit.values import floats

        return to_sql(floats.constant(given))
    return "NULL" if given is None else literal(ir.const(given))


def bound(statement: str, parameters: Sequence[Any]) -> str:
    """The statement with a literal for each `?`."""
    left = iter(parameters)
    return _MARKERS.sub(lambda found: value(next(left)) if found[0] == "?" else found[0], statement)


def comment(text: str) -> str:
    return "-- " + " ".join(text.split())


def stop_if(query: str, before: str, after: str | None = None, *, is_committed: bool = True) -> str:
    """A block that fails if a query finds a row. With `after`, the message has the query's number in it.

    The database may have no exception to raise, so the message is passed as a namespace, and Firebird quotes
    it. A query of what `is_committed` has its own transaction: one that has read a table can't drop it.
    """
    message = string(f"STOPPED: {before}") + ("" if after is None else f" || found || {string(after)}")
    if is_committed:
        read = f"EXECUTE STATEMENT {string(' '.join(query.splitlines()))} WITH AUTONOMOUS TRANSACTION"
    else:
        read = query
    return (
        f"EXECUTE BLOCK AS DECLARE found BIGINT; BEGIN\n  {read} INTO found;\n"
        f"  IF (found IS NOT NULL) THEN found = RDB$GET_CONTEXT({message}, '');\nEND"
    )
