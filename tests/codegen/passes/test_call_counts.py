"""Counted calls: how they are taken, kept and used."""

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.profiling.call_counter import counting_calls

BODY = """(n: i32) -> i32:
    for k in range(n % 4):
        if k & 1:
            n = (n * n + k) % 109
        elif n > 7:
            n = (n * 3 + k) % 113
        if n & 2:
            n ^= k
    return n
"""
SOURCE = f"""\
from doomc.dsl import i32, routine

def usual{BODY}
def rare{BODY}
@routine
def step(n: i32) -> int:
    return rare(n) if n < 0 else sum([usual(n), usual(n + 1 & 7)][k] for k in range(2))
"""


@pytest.fixture
def package(tmp_path):
    (tmp_path / "steps").mkdir()
    (tmp_path / "steps/__init__.py").write_text(SOURCE)
    return tmp_path / "steps"


def count(package, *arguments):
    program = load_program(package)
    with counting_calls(program) as path:
        for each in arguments:
            PythonEngine(program).call("step", each)
    return path.read_text().splitlines()


def sub_functions(package):
    sql = "".join(each.sql for each in compile_program(load_program(package)).objects)
    return {name for name in ("usual", "rare") if f"DECLARE FUNCTION {name}" in sql}


def test_each_run_adds_to_the_file(package):
    count(package, 1, 2)
    assert count(package, -1) == [
        "caller,callee,calls",
        "__init__.py:step,__init__.py:rare,1",
        "__init__.py:step,__init__.py:usual,8",
        "host,__init__.py:step,3",
    ]


def test_the_counts_decide_what_is_inlined(package):
    count(package, 1, 2, 3, 4, -1)
    assert sub_functions(package) == {"rare"}
    (package / "call_counts.csv").unlink()
    count(package, -1, -2, -3, -4, -5, -6, -7, -8, 1)
    assert sub_functions(package) == {"usual"}


def test_a_damaged_line_is_refused(package):
    (package / "call_counts.csv").write_text("caller,callee,calls\nhost,__init__.py:step,often\n")
    with pytest.raises(CompileError, match=r"call_counts\.csv:2:1: error\[profile\]"):
        compile_program(load_program(package))
