"""From Python source to a build: the Python front end, and then the pipeline."""

from __future__ import annotations

from collections.abc import Collection

from .build import Build
from .frontend.python.lowering import lower_program
from .frontend.python.manifests import manifest_of
from .frontend.python.program.loading import Program
from .pipeline import Observer, compile_module, compiling


def compile_program(
    program: Program, optimise: bool = True, *, without: Collection[str] = (), observe: Observer | None = None
) -> Build:
    """Raises `CompileError` with all the program's faults. The options are those of `compile_module`."""
    with compiling():
        module = lower_program(program)
        return compile_module(module, manifest_of(program), optimise, without=without, observe=observe)
