"""Loads a generated program."""

import contextlib
import itertools

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.builds import CompiledEngine
from doomc.runtime.firebird import Database
from tools.fuzz.casefile import PRELUDE

_numbers = itertools.count()


class DifferenceError(Exception):
    pass


@contextlib.contextmanager
def loaded(folder, source, *, optimise=True):
    """Its engine, on a new database."""
    path = folder / f"floats{next(_numbers)}.py"
    path.write_text(PRELUDE + source, encoding="utf-8")
    program = load_program(path)
    build = compile_program(program, optimise)
    with Database.open(path.with_suffix(".fdb"), create=True, durable=False) as database:
        deploy(database, build)
        yield CompiledEngine(program, build, database)
