"""Builds that are kept until their source changes, and engines that are ready to call."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import hashlib
import os
import pickle
import shutil
import sys
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path

import attrs

import doomc.codegen
import doomc.dsl
from doomc.codegen.build import Build
from doomc.codegen.importing import source_files
from doomc.codegen.program import Program

from .deploy import deploy
from .engine import Engine
from .existing.stand_ins import stand_in_statements
from .firebird import Database, DatabaseError, cache_folder
from .firebird_engine import FirebirdEngine
from .python_engine import PythonEngine

_KEPT = 12
"""Builds, and empty databases, that stay in the cache."""


def _fingerprint(program: Program, options: str) -> str:
    """A digest of all that a build depends on: the compiler, the source and its imported neighbours."""
    roots = [Path(package.__path__[0]) for package in (doomc.dsl, doomc.codegen)]
    files = {path for root in roots for path in source_files(root)} | set(program.files())
    digest = hashlib.sha256(f"{program.name} {program.root} {program.mods} {options} {sys.version}".encode())
    for path in sorted(files):
        digest.update(bytes(path) + b"\0" + path.read_bytes())
    return digest.hexdigest()[:32]


def _cached(folder: str, name: str, make: Callable[[Path], None]) -> Path:
    """A file of the cache. It appears whole or not at all, so processes can share it."""
    path = cache_folder() / folder / name
    if path.exists():
        path.touch()
        return path
    path.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent.parent, prefix="making-") as scratch:
        draft = Path(scratch) / name
        make(draft)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    for old in sorted(path.parent.iterdir(), key=_last_used)[:-_KEPT]:
        old.unlink(missing_ok=True)
    return path


def _last_used(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except FileNotFoundError:
        return 0


def cached_build(program: Program, optimise: bool = True, without: Collection[str] = ()) -> Build:
    def compile_to(path: Path) -> None:
        from doomc.codegen.pipeline import compile_program  # Slow to import, and seldom needed.

        path.write_bytes(pickle.dumps(compile_program(program, optimise, without=without)))
        _give_memory_back()

    options = f"{optimise} {sorted(without)}" + " stand-ins" * program.compiles_stand_ins
    path = _cached("builds", f"{_fingerprint(program, options)}.pickle", compile_to)
    try:
        build: Build = pickle.loads(path.read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        path.unlink(missing_ok=True)
        return cached_build(program, optimise, without)
    return build


def _give_memory_back() -> None:
    """Firebird has an allocator of its own, so it can't reuse what the compiler has freed."""
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # Only glibc has it.
            ctypes.CDLL(None).malloc_trim(0)


def open_empty_database(program: Program, build: Build, location: Path) -> Database:
    """A new file that holds the build, copied from the cache. It is not durable."""
    template = _template(program, build)
    try:
        return Database.open(shutil.copyfile(template, location), durable=False)
    except DatabaseError:
        template.unlink(missing_ok=True)  # It is damaged.
        return Database.open(shutil.copyfile(_template(program, build), location), durable=False)


def _template(program: Program, build: Build) -> Path:
    tables = stand_in_statements(program)

    def create(path: Path) -> None:
        with Database.open(path, create=True, durable=False) as empty:
            for statement in tables:
                empty.execute(statement)
                empty.commit()
            deploy(empty, build)

    digest = hashlib.sha256("".join([build.digest, *tables]).encode()).hexdigest()
    return _cached("empty", f"{digest[:32]}.fdb", create)


class _TemporaryEngine(FirebirdEngine):
    def __init__(self, program: Program, build: Build) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="doomc-")
        location = Path(self._folder.name) / "program.fdb"
        super().__init__(program, build, open_empty_database(program, build, location))

    def close(self) -> None:
        super().close()
        self._folder.cleanup()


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
    if db is None and program.stand_ins():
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
