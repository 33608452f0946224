"""Builds that are kept until their source changes, and engines that are ready to call."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import hashlib
import pickle
import sys
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path

import attrs

from doomc.codegen.build import Build
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.importing import source_files
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.deploy import deploy
from doomc.runtime.existing.stand_ins import has_stand_ins, stand_in_statements
from doomc.runtime.firebird import Database
from doomc.runtime.storage import cache
from doomc.runtime.storage.drafts import draft_folder

from .base import Engine
from .fingerprint import fingerprint
from .firebird import FirebirdEngine
from .python import PythonEngine

_KEPT = 12
"""Builds, and empty databases, that stay in the cache."""


def _cached(folder: str, name: str, make: Callable[[], bytes]) -> bytes:
    path = cache.cache_folder() / folder / name
    data = cache.cached(path, make)
    cache.prune(path.parent, most_entries=_KEPT)
    return data


def cached_build(program: Program, optimise: bool = True, without: Collection[str] = ()) -> Build:
    def compiled() -> bytes:
        from doomc.codegen.compiler import compile_program  # Slow to import, and seldom needed.

        data = pickle.dumps(compile_program(program, optimise, without=without))
        _give_memory_back()
        return data

    options = ascii((optimise, sorted(without), program.compiles_stand_ins))
    build: Build = pickle.loads(_cached("builds", f"{fingerprint(program, options)}.pickle", compiled))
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


def open_empty_database(program: Program, build: Build, location: Path) -> Database:
    """A new file that holds the build, copied from the cache. It is not durable."""
    tables = stand_in_tables(program)

    def created() -> bytes:
        with draft_folder(cache.cache_folder()) as folder:
            with Database.open(folder / "empty.fdb", create=True, durable=False) as empty:
                for statement in tables:
                    empty.execute(statement)
                    empty.commit()
                deploy(empty, build)
            return (folder / "empty.fdb").read_bytes()

    digest = hashlib.sha256("".join([build.digest, *tables]).encode())
    for path in source_files(Path(__file__).parents[1] / "deploy"):  # It adds tables of its own.
        digest.update(path.read_bytes())
    location.write_bytes(_cached("empty", f"{digest.hexdigest()[:32]}.fdb", created))
    return Database.open(location)


class _TemporaryEngine(FirebirdEngine):
    def __init__(self, program: Program, build: Build) -> None:
        self._folder = contextlib.ExitStack()
        location = self._folder.enter_context(draft_folder(Path(tempfile.gettempdir()))) / "program.fdb"
        super().__init__(program, build, open_empty_database(program, build, location))

    def close(self) -> None:
        super().close()
        self._folder.close()


def open_engine(
    program: Program,
    kind: str,
    *,
    optimise: bool = True,
    db: str | None = None,
    without: Collection[str] = (),
) -> Engine:
    """An engine of either kind, "firebird" or "python". With no `db`, its database is temporary."""
    if kind == "python":
        return PythonEngine(program)
    if db is None and has_stand_ins(manifest_of(program)):
        program = attrs.evolve(program, compiles_stand_ins=True)
    build = cached_build(program, optimise, without)
    if db is None:
        return _TemporaryEngine(program, build)
    database = Database.open(db, create=True)
    try:
        deploy(database, build)
    except BaseException:
        database.close()
        raise
    return FirebirdEngine(program, build, database)
