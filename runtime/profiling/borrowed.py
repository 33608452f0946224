"""Profiles a statement in a user's database, and leaves the database as it was."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator

from doomc.codegen.build import Build
from doomc.runtime.deploy import deploy, is_loaded
from doomc.runtime.errors import BadRequestError
from doomc.runtime.firebird import Database

from .profiler import removing_profiler


@contextlib.contextmanager
def borrowed(location: str) -> Iterator[Database]:
    """A copy of a file. A server's database is used in place, and cleared of the profiler afterwards."""
    with Database.open(location, as_copy=True) as database, contextlib.ExitStack() as stack:
        if database.is_remote:
            stack.enter_context(removing_profiler(database))
        yield database


def running_build(database: Database, location: str, compile_program: Callable[[bool], Build]) -> Build:
    """The build that a borrowed database runs. `compile_program` is told whether to optimise.

    A copy is given the optimised build. Nothing is loaded into a server's database, so it must hold one.
    """
    build = compile_program(True)
    if not database.is_remote:
        database.rollback()
        deploy(database, build)
    elif not is_loaded(database, build):
        build = compile_program(False)
        if not is_loaded(database, build):
            raise BadRequestError(f"{location} does not hold this version of {build.name}: run doomc load")
    return build
