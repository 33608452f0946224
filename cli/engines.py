"""Starts engines, showing the steps that take time."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from .terminal import working

if TYPE_CHECKING:
    from doomc.codegen.build import Build
    from doomc.codegen.frontend.python.program.loading import Program
    from doomc.runtime.engines.base import Engine


def built(program: Program, optimise: bool = True, without: Collection[str] = ()) -> Build:
    """The program's SQL, compiled again only if its source or the compiler has changed."""
    from doomc.runtime.engines.builds import cached_build

    with working(f"Compiling {program.name}"):
        return cached_build(program, optimise, without)


def started_engine(
    program: Program,
    kind: str,
    *,
    optimise: bool = True,
    db: str | None = None,
    without: Collection[str] = (),
) -> Engine:
    from doomc.runtime.engines.builds import open_engine

    if kind == "firebird":
        built(program, optimise, without)
    with working(f"Creating {program.name} in Firebird"):
        return open_engine(program, kind, optimise=optimise, db=db, without=without)
