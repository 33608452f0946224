"""A database's own sequences and exceptions."""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen.build import Build
from doomc.codegen.manifest import Sequence
from doomc.codegen.psql.naming import quoted

from ..firebird import Database


def read_sequences(database: Database) -> dict[str, Sequence]:
    """Without those of identity columns."""
    rows = database.execute(
        """SELECT TRIM(TRAILING FROM rdb$generator_name), COALESCE(rdb$initial_value, 1),
             COALESCE(rdb$generator_increment, 1)
           FROM rdb$generators WHERE COALESCE(rdb$system_flag, 0) = 0 ORDER BY 1"""
    )
    return {name: Sequence(start, increment, is_existing=True) for name, start, increment in rows}


def read_exceptions(database: Database) -> dict[str, str]:
    """The message of each."""
    query = """SELECT TRIM(TRAILING FROM rdb$exception_name), CAST(rdb$message AS VARBINARY(1023))
               FROM rdb$exceptions WHERE COALESCE(rdb$system_flag, 0) = 0 ORDER BY 1"""
    # The column has no character set.
    return {name: (message or b"").decode(errors="replace") for name, message in database.execute(query)}


def missing_objects(database: Database, build: Build) -> Iterator[str]:
    """How the existing sequences and exceptions that a build uses differ from their declarations."""
    if not build.existing_names:
        return
    sequences, exceptions = read_sequences(database), read_exceptions(database)
    for kind, name in sorted(build.existing_names):
        if name not in (sequences if kind == "sequence" else exceptions):
            yield f"there is no {kind} {quoted(name)}"
        elif kind == "sequence":
            increment = sequences[name].increment
            if increment != build.manifest.sequences[name].increment:
                yield f"the sequence {quoted(name)} counts by {increment}: say so with increment={increment}"
