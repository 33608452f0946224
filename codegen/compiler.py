"""From Python source to a build: the Python front end, and then the pipeline."""

from __future__ import annotations

from collections.abc import Collection

from .build import Build
from .frontend.python.lowering import lower_program
from .frontend.python.program.loading import Program
from .frontend.python.program.stored import with_meanings
from .pipeline import Observer, compile_module, compiling
from .row_checks import with_row_checks


def compile_program(
    program: Program, optimise: bool = True, *, without: Collection[str] = (), observe: Observer | None = None
) -> Build:
    """Raises `CompileError` with all the program's faults. The options are those of `compile_module`."""
    with compiling():
        module = lower_program(program)
        build = compile_module(module, optimise, without=without, observe=observe)
        return with_meanings(with_row_checks(build, program, module), program, module)
