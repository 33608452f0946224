"""What a test's call of a routine does. The test's rows and states are always in the current `Store`."""

from __future__ import annotations

import contextlib
import functools
import inspect
import pdb
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from types import FrameType
from typing import Any

import attrs
import hypothesis

from doomc.codegen.frontend.python.program.loading import Program
from doomc.dsl import LockConflictError, Store
from doomc.dsl.routines import EXPORTS, intercepted
from doomc.dsl.triggers.firing import Writer, triggers_of
from doomc.runtime.differential.tracked_engine import TrackedEngine
from doomc.runtime.engines.base import Engine, ProgramError, Snapshot
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.objects.calling import call_routine
from doomc.runtime.engines.objects.writing import EngineWriter
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.engines.tracebacks import as_exception

from ..differential.clock import FirebirdClock, now, stopped_at
from ..differential.sessions import FirebirdSession
from .locks import locked_elsewhere
from .programs import program_at, program_of
from .strategies import undo_after_example

__tracebackhide__ = True

_NOT_THE_PROGRAM = (*sys.stdlib_module_names, "attr", "doomc.dsl", "doomc.codegen", "doomc.runtime")

Call = Callable[[], Any]
TestDatabase = tuple[TrackedEngine, FirebirdClock | None, FirebirdSession | None]


class Runner:
    def __init__(self) -> None:
        self.calls = 0
        self.writer: Writer | None = None
        """What makes the test's own writes that fire triggers, unless CPython does."""

    def __call__(self, routine: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """A generator runs to its end before it gives its first item."""
        self.calls += 1
        # In Firebird the time stands still during a call.
        with intercepted(None), stopped_at(now()):
            result = self._run(routine, args, kwargs)
        return iter(result) if inspect.isgeneratorfunction(EXPORTS[routine].function) else result

    def _run(self, routine: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        raise NotImplementedError


class PythonRunner(Runner):
    """Like Firebird, it undoes a call that raises. `around` makes each call, as a debugger may."""

    def __init__(self, around: Callable[[Call], Any] | None = None) -> None:
        super().__init__()
        self._around = around

    def _run(self, routine: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        def call() -> Any:
            result = routine(*args, **kwargs)
            return list(result) if inspect.isgenerator(result) else result

        before = Store.current.copy()
        try:
            return self._around(call) if self._around else call()
        except (Exception, LockConflictError):
            Store.current._roll_back(before)
            raise


class _Debugger(pdb.Pdb):
    def stop_here(self, frame: FrameType) -> bool:
        """Reading an annotation may run code of the program's."""
        callers = (each.f_globals.get("__name__") for each, _ in traceback.walk_stack(frame))
        return super().stop_here(frame) and "doomc.dsl.annotations" not in callers

    def user_call(self, frame: object, argument_list: object) -> None:
        """Go on to the function's first line, and don't stop at its `def`."""


def step_through(call: Call) -> Any:
    """Run it in pdb, which stops only in the program's own source. Quitting that is like Ctrl-C."""
    results: list[Any] = []
    skipped = [pattern for name in _NOT_THE_PROGRAM for pattern in (name, f"{name}.*")]
    _Debugger(skip=skipped).runcall(lambda: results.append(call()))
    if not results:
        raise KeyboardInterrupt
    return results[0]


class Databases:
    """A temporary database for each program, made when it is first called and shared by all tests."""

    def __init__(self) -> None:
        self._engines: dict[tuple[Path, bool], TestDatabase] = {}

    def engine(self, source: Path, optimise: bool) -> TestDatabase:
        if (source, optimise) not in self._engines:
            engine = open_engine(program_at(source), "firebird", optimise=optimise)
            self._engines[source, optimise] = (
                TrackedEngine(engine),
                FirebirdClock.of(engine),
                FirebirdSession.of(engine),
            )
        return self._engines[source, optimise]

    def close(self) -> None:
        while self._engines:
            self._engines.popitem()[1][0].engine.close()


class FirebirdRunner(Runner):
    """Copies the store to the database before each call, and back afterwards."""

    def __init__(self, databases: Databases, source: Path | None, optimise: bool) -> None:
        super().__init__()
        self._databases, self._source, self._optimise = databases, source, optimise
        self.writer = EngineWriter(self._write)

    def _run(self, routine: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        program, store = self._program_of(EXPORTS[routine].module), Store.current
        if routine not in program.routines.values():
            raise LookupError(f"{routine.__name__} is not a routine of the program {program.root}")

        def call(engine: Engine) -> Any:
            return call_routine(
                program, engine, routine, args, kwargs, lambda cls, key: store._table(cls).reference(key)
            )

        return self._in_firebird(program, call)

    def _write(self, table: type[Any], write: Callable[[Engine], None]) -> None:
        """Make one of the test's own writes, which fires a trigger."""
        triggers = triggers_of(table)
        program = self._program_of(triggers[0].function.__module__ if triggers else table.__module__)
        self.calls += 1
        try:
            with intercepted(None), stopped_at(now()):
                self._in_firebird(program, write)
        except ProgramError as error:
            raise as_exception(error, program.exceptions()) from None

    def _program_of(self, module: str) -> Program:
        return program_at(self._source) if self._source else program_of(module)

    def _in_firebird(self, program: Program, step: Callable[[Engine], Any]) -> Any:
        firebird, clock, session = self._databases.engine(program.root, self._optimise)
        store = Store.current
        python = TrackedEngine(PythonEngine(program, store))
        before = store.session.copy()  # A test is one transaction, though reading the store commits.
        world = python.read()
        firebird.install(world)
        try:
            with locked_elsewhere(firebird.engine, before.locked_rows):
                if session:
                    session.install(before)
                if clock:
                    clock.set(now(), replays=False)
                result = step(firebird.engine)
        except (Exception, LockConflictError):
            if session and session.commits:
                session.catch_up(has_raised=True)
                store.session._become(session.read())
                python.install(_without_gaps(firebird.read(), world))
            else:
                # Firebird keeps the events that a generator posted before its last row.
                store.session._become(
                    attrs.evolve(session.read(), events=before.events) if session else before
                )
            raise
        if session:
            session.catch_up(has_raised=False)
        store.session._become(session.read() if session else before)
        python.install(firebird.read())
        return result


def _without_gaps(after: Snapshot, before: Snapshot) -> Snapshot:
    """In a test, a call that raises uses up no ids, except in the tables where it has committed rows."""
    kept = {name: last for name, last in before.last_ids.items() if after.tables[name] == before.tables[name]}
    return attrs.evolve(after, last_ids=after.last_ids | kept)


@contextlib.contextmanager
def examples_kept_apart(test: Any) -> Iterator[None]:
    """Each of a Hypothesis test's examples starts from the same store, and may take as long as a compile."""
    inner, settings = test.hypothesis.inner_test, test._hypothesis_internal_use_settings

    @functools.wraps(inner)
    def apart(*args: Any, **kwargs: Any) -> Any:
        undo_after_example()
        return inner(*args, **kwargs)

    # A method runs once for each engine, each time on a new instance of its class.
    unchecked = [*settings.suppress_health_check, hypothesis.HealthCheck.differing_executors]
    test.hypothesis.inner_test = apart
    test._hypothesis_internal_use_settings = hypothesis.settings(
        settings, deadline=None, suppress_health_check=unchecked
    )
    try:
        yield
    finally:
        test.hypothesis.inner_test, test._hypothesis_internal_use_settings = inner, settings
