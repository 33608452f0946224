"""Calling a loaded program from Python. All of this module is public."""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from doomc.codegen.frontend.python.program.loading import Program, load_program
from doomc.dsl.routines import EXPORTS

from .deploy import DeployError, is_loaded
from .engines.base import ProgramError
from .engines.builds import cached_build, open_engine
from .engines.firebird import FirebirdEngine
from .engines.objects.calling import call_routine
from .engines.tracebacks import as_exception
from .firebird import ConnectionLostError, Database, DatabaseError

__all__ = ["Connection", "DatabaseError", "DeployError", "connect"]

_Path = str | os.PathLike[str]


def connect(source: _Path | ModuleType, db: _Path | None = None, *, mods: Sequence[_Path] = ()) -> Connection:
    """Connect to the database that `source` is loaded in or, with none, to a temporary one that holds it."""
    path = Path(inspect.getfile(source) if isinstance(source, ModuleType) else source)
    program = load_program(path, [Path(mod) for mod in mods])
    if db is None:
        engine = open_engine(program, "firebird")
        assert isinstance(engine, FirebirdEngine)
        return Connection(program, engine)
    database = Database.open(db)
    try:
        return Connection(program, _engine_for(program, database))
    except BaseException:
        database.close()
        raise


def _engine_for(program: Program, database: Database) -> FirebirdEngine:
    for optimise in (True, False):
        build = cached_build(program, optimise)
        if is_loaded(database, build):
            database.commit()
            return FirebirdEngine(build, database)
    raise DeployError(f"{database.location} does not hold this version of {program.name}: run doomc load")


class Connection:
    """Each routine is a method. Calls run in one transaction, which `with` commits if all goes well."""

    def __init__(self, program: Program, engine: FirebirdEngine) -> None:
        self._program, self._engine = program, engine

    def call(self, routine: str | Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a routine or read a view, given as itself, by its name in Python or by its name in SQL."""
        __tracebackhide__ = True
        function = self._routine(routine)
        # Firebird itself undoes only what a generator has written since its last row.
        is_generator = inspect.isgeneratorfunction(EXPORTS[function].function)
        with self._undone_if_raising() if is_generator else contextlib.nullcontext():
            return call_routine(self._program, self._engine, function, args, kwargs, lambda _, key: key)

    @contextlib.contextmanager
    def _undone_if_raising(self) -> Iterator[None]:
        __tracebackhide__ = True
        database = self._engine.database
        database.execute("SAVEPOINT doomc$call")
        try:
            yield
        except BaseException:
            with contextlib.suppress(ConnectionLostError):
                database.execute("ROLLBACK TO doomc$call")
            raise
        database.execute("RELEASE SAVEPOINT doomc$call")

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return functools.partial(self.call, self._routine(name))

    def execute(self, sql: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        """Run one SQL statement, with `?` for each parameter, and give its rows."""
        __tracebackhide__ = True
        try:
            return self._engine.execute(sql, parameters)
        except ProgramError as error:
            raise as_exception(error, self._program.exceptions()) from None

    def commit(self) -> None:
        self._engine.commit()

    def rollback(self) -> None:
        self._engine.database.rollback()

    def close(self) -> None:
        """Changes not committed are lost."""
        self._engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_class: object, *_: object) -> None:
        try:
            if error_class is None:
                self.commit()
        finally:
            self.close()

    def _routine(self, given: str | Callable[..., Any]) -> Callable[..., Any]:
        routines = self._program.routines
        name = given if isinstance(given, str) else EXPORTS[given].name if given in EXPORTS else repr(given)
        found = routines.get(name) or next(
            (each for each in routines.values() if each.__name__ == name), None
        )
        if found is None:
            raise AttributeError(f"{self._program.name} has no routine {name}")
        return found
