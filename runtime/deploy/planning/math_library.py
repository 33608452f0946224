"""Checks that the server's C library gives what this Python's does, for the functions that a build calls."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator

from doomc.codegen.psql.math_library import SQL_NAMES
from doomc.runtime.firebird import Database

_SAMPLES = 500
"""Two libraries that differ do so for at least one argument in a hundred or so."""


def differing_functions(database: Database, names: Collection[str]) -> Iterator[str]:
    for name in sorted(names):
        count = 2 if name in ("pow", "atan2") else 1
        arguments = ", ".join(["x", "y"][:count])
        top = "1e0" if name in ("asin", "acos") else "7e0"
        samples = f"""
            EXECUTE BLOCK RETURNS (x DOUBLE PRECISION, y DOUBLE PRECISION, found DOUBLE PRECISION) AS
            DECLARE n INTEGER = 0;
            BEGIN
              WHILE (n < {_SAMPLES}) DO
              BEGIN
                n = n + 1;
                x = {top} * n / {_SAMPLES + 1};
                y = 3e0 - x;
                found = {SQL_NAMES[name]}({arguments});
                SUSPEND;
              END
            END"""
        for *given, found in database.execute(samples):
            if (wanted := getattr(math, name)(*given[:count])) != found:
                call = f"{name}({', '.join(map(repr, given[:count]))})"
                yield (
                    f"the server's C library gives {found!r} for {call}, and this Python's gives {wanted!r}:"
                    " load it from a machine with the server's C library, or use a constant table instead"
                )
                break
