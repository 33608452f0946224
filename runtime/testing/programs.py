"""Finds the program that a routine or a table belongs to."""

from __future__ import annotations

import functools
import inspect
import re
import sys
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import Program, load_program

_TESTS = re.compile(r"test_.*|.*_test|conftest")


@functools.cache
def program_at(source: Path) -> Program:
    return load_program(source)


def program_of(module_name: str) -> Program:
    """The outermost package that the module is in, or else its file. A file of tests stands alone."""
    module = sys.modules[module_name]
    if not _TESTS.fullmatch(Path(inspect.getfile(module)).stem):
        while not hasattr(module, "MODS_IMPORT_AS"):
            outer = sys.modules.get(module.__name__.rpartition(".")[0])
            if outer is None or not getattr(outer, "__file__", None):
                break
            module = outer
    return program_at(Path(inspect.getfile(module)))
