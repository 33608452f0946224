"""Runs a program in CPython, at -O0 and optimised, and says how they differ."""

import contextlib
import inspect
import sys
import traceback
from typing import NamedTuple

from doomc.codegen import compiler
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.pipeline import compile_module, compiling
from doomc.dsl import Store
from doomc.dsl.routines import EXPORTS
from doomc.runtime.deploy import deploy
from doomc.runtime.differential.budget import TooSlow, budget
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import CompiledEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database, DatabaseError
from tools.fuzz.casefile import PRELUDE, lowered
from tools.fuzz.programs import world
from tools.fuzz.programs.programs import HEADER

SETUP = "@routine\ndef setup() -> None:\n    populate()\n"
_PYTHON_SECONDS = 1
_RESET_SEQUENCE = "SELECT GEN_ID(serial, -5 - GEN_ID(serial, 0)) FROM rdb$database"
_PROGRAMS_A_DATABASE = 400
"""Replaced routines leave old versions in the system tables, which slow each later load."""


class Verdict(NamedTuple):
    """`kind` is same, refused, crash, rejected (by Firebird) or different. `outcomes` are CPython's."""

    kind: str
    detail: str = ""
    outcomes: tuple[str, ...] = ()


def _outcome(engine, call):
    try:
        return repr(engine.call(*call))
    except ProgramError as error:
        return f"raises {error.kind}"


class Bench(contextlib.ExitStack):
    """One database serves many programs: they share their tables, and each run is rolled back."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.count = folder, 0
        with Store() as self.start:
            world.populate()

    def judge(self, source, calls):
        if self.count % _PROGRAMS_A_DATABASE == 0:
            self._open_database()
        self.count += 1
        try:
            with self._imported(source) as program:
                return self._compare(program, calls)
        except CompileError as error:
            return Verdict("refused", error.diagnostics[0].message)

    def _open_database(self):
        self.close()
        path = self.folder / "fuzz.fdb"
        path.unlink(missing_ok=True)
        self.database = self.enter_context(Database.open(path, create=True, durable=False))
        self.database.execute(world.SCHEMA)
        self.database.commit()
        with self._imported(HEADER + SETUP) as program:
            build = compiler.compile_program(program, False)
            deploy(self.database, build)
            CompiledEngine(program, build, self.database).call("setup")
        self.database.execute("SET STATEMENT TIMEOUT 20 SECOND")
        self.database.commit()
        self.loaded = {(each.kind, each.name): each.sql for each in build.objects}

    @contextlib.contextmanager
    def _imported(self, source):
        """If Firebird kills the process, the file is left to show what did it."""
        path = self.folder / "fuzz.py"
        path.write_text(PRELUDE + source, encoding="utf-8")
        # Python would take the bytecode of an earlier program of the same size and second.
        usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            program = load_program(path)
        finally:
            sys.dont_write_bytecode = usual
        try:
            yield program
        finally:
            del sys.modules[program.modules[0].__name__]
            for routine in program.routines.values():
                del EXPORTS[routine]

    def _compare(self, program, calls):
        if any(name not in program.routines for name, *_ in calls):
            return Verdict("refused", "a routine is missing")
        builds, crash = {}, None
        try:
            with compiling():
                builds = self._compile(program)
        except CompileError:
            raise
        except Exception as error:
            crash = f"{type(error).__name__} in {traceback.extract_tb(error.__traceback__)[-1].name}: {error}"
        try:
            with budget(_PYTHON_SECONDS):
                outcomes, rows = self._in_python(program, calls)
        except TooSlow:
            return Verdict("refused", "it runs too long in Python")
        if crash:
            return Verdict("crash", crash, outcomes)
        for name, build in builds.items():
            try:
                found, found_rows = self._in_firebird(program, build, calls)
            except DatabaseError as error:
                return Verdict("rejected", f"{name}: {' '.join(str(error).split())}", outcomes)
            for ours, theirs in zip(outcomes, found, strict=True):
                if ours != theirs:
                    return Verdict("different", f"{name}: {theirs}, where Python gives {ours}", outcomes)
            if found_rows != rows:
                return Verdict("different", f"{name}: other rows than Python's", outcomes)
        return Verdict("same", "", outcomes)

    def _compile(self, program):
        # Both builds begin with the same IR, and making it twice is an eighth of a program's cost.
        module, manifest = lowered(program), manifest_of(program)
        return {"-O0": compile_module(module, manifest, False), "optimised": compile_module(module, manifest)}

    def _in_python(self, program, calls):
        engine, outcomes = PythonEngine(program, self.start.copy()), []
        for call in calls:
            before = engine.store.copy()
            outcomes.append(_outcome(engine, call))
            if outcomes[-1].startswith("raises"):
                before.session = engine.store.session
                engine.store = before
        return tuple(outcomes), engine.snapshot()

    def _in_firebird(self, program, build, calls):
        database = self.database
        try:
            database.forget_statements()
            routines = [
                each
                for each in build.objects
                if each.kind in ("function", "procedure") or _is_for_values(each)
            ]
            changed = [each for each in routines if self.loaded.get((each.kind, each.name)) != each.sql]
            for each in changed:
                database.execute(each.sql)
            database.commit()
            self.loaded.update(((each.kind, each.name), each.sql) for each in changed)
            engine = CompiledEngine(program, build, database)
            database.execute(_RESET_SEQUENCE)
            engine.set_last_id("C", self.start._table(world.C).last_id)
            return [self._renumbered_if_raising(engine, call) for call in calls], engine.snapshot()
        finally:
            database.rollback()

    def _renumbered_if_raising(self, engine, call):
        """A sequence is not rolled back."""
        last_id, outcome = engine.last_id("C"), self._undone_if_raising(engine, call)
        if outcome.startswith("raises"):
            engine.set_last_id("C", last_id)
        return outcome

    def _undone_if_raising(self, engine, call):
        """Firebird sees to that by itself, except for what a generator did before its last row."""
        if not inspect.isgeneratorfunction(inspect.unwrap(engine.program.routines[call[0]])):
            return _outcome(engine, call)
        self.database.execute("SAVEPOINT before_call")
        outcome = _outcome(engine, call)
        if outcome.startswith("raises"):
            self.database.execute("ROLLBACK TO before_call")
        return outcome


def _is_for_values(made):
    return made.is_constant or made.name.endswith("$empty") or made.name.startswith("fuzz$arrays")
