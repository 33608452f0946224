"""From a Python program to its build, which is kept until the source changes, and to an engine."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import pickle
import sys
from collections.abc import Collection

import attrs

from doomc.codegen.build import Build
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.existing.stand_ins import has_stand_ins, stand_in_statements
from doomc.runtime.firebird import Database
from doomc.runtime.storage import cache

from .empty_databases import open_temporary_database
from .fingerprint import fingerprint
from .firebird import FirebirdEngine
from .python import PythonEngine

_KEPT_BYTES = 64 << 20
_LARGE_BUILD_BYTES = 1 << 20


def cached_build(program: Program, optimise: bool = True, without: Collection[str] = ()) -> Build:
    def compiled() -> bytes:
        from doomc.codegen.compiler import compile_program  # Slow to import, and seldom needed.

        data = pickle.dumps(compile_program(program, optimise, without=without))
        if len(data) > _LARGE_BUILD_BYTES:
            _give_memory_back()
        return data

    options = ascii((optimise, sorted(without), program.compiles_stand_ins))
    build: Build = pickle.loads(
        cache.cached_among("builds", f"{fingerprint(program, options)}.pickle", compiled, _KEPT_BYTES)
    )
    return build


def _give_memory_back() -> None:
    """Firebird has an allocator of its own, so it can't reuse what the compiler has freed."""
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # Only glibc has it.
            ctypes.CDLL(None).malloc_trim(0)


def stand_in_tables(program: Program) -> list[str]:
    """The statements that create tables like the existing ones that a program declares."""

    def generated(table: str, field: str) -> object:
        return program.tables[table]._binding.columns[field].generated()

    return stand_in_statements(manifest_of(program), generated)


class CompiledEngine(FirebirdEngine):
    """The Firebird engine of a Python program, for callers that want its source as well."""

    def __init__(self, program: Program, build: Build, database: Database) -> None:
        super().__init__(build, database)
        self.program = program


def _temporary_database(program: Program, build: Build) -> Database:
    try:
        return open_temporary_database(build, stand_in_tables(program))
    except Exception as error:
        from doomc.runtime.deploy import DeployError  # Slow to import, and seldom needed.

        if isinstance(error, DeployError) and "in the raw SQL" in str(error):
            hint = "If it uses what the program does not declare, say @raw_sql(..., needs_database=True)"
            raise DeployError(f"{error}. {hint}") from error
        raise


def open_engine(
    program: Program,
    kind: str,
    *,
    optimise: bool = True,
    db: str | None = None,
    without: Collection[str] = (),
) -> PythonEngine | CompiledEngine:
    """An engine of either kind, "firebird" or "python". With no `db`, its database is temporary."""
    if kind == "python":
        return PythonEngine(program)
    if db is None and has_stand_ins(manifest_of(program)):
        program = attrs.evolve(program, compiles_stand_ins=True)
    build = cached_build(program, optimise, without)
    if db is None:
        return CompiledEngine(program, build, _temporary_database(program, build))
    from doomc.runtime.deploy import deploy  # Slow to import, and seldom needed.

    database = Database.open(db, create=True)
    try:
        deploy(database, build)
    except BaseException:
        database.close()
        raise
    return CompiledEngine(program, build, database)
