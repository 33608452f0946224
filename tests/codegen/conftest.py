import itertools
import textwrap

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.builds import CompiledEngine
from tools.fuzz.casefile import PRELUDE


@pytest.fixture
def write_program(tmp_path):
    """Saves source as a version of the program `shop`, and gives its path."""
    versions = itertools.count()

    def write(source):
        path = tmp_path / str(next(versions)) / "shop.py"
        path.parent.mkdir()
        path.write_text(PRELUDE + textwrap.dedent(source), encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write_program, database):
    """Compiles source into the test's database, and gives its engine."""

    def compile_and_deploy(source, optimise=True):
        program = load_program(write_program(source))
        build = compile_program(program, optimise)
        deploy(database, build)
        return CompiledEngine(program, build, database)

    return compile_and_deploy
