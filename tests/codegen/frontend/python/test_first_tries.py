"""Small functions, as a Python programmer writes them before reading the manual, give CPython's results.

Each case of first_tries.txt is a whole program, and the `calls` to compare. One that is refused marks its
errors, and has an `instead` section: lines of `old => new` that do what the hints say.
library_calls.txt has the same form, and tries the corners of the functions that such programs call.
"""

from pathlib import Path

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from tests.codegen.test_cases import outcome
from tools.fuzz.casefile import assert_is_helpful, parse_cases

PATHS = [Path(__file__).with_name(name) for name in ("first_tries.txt", "library_calls.txt")]
CASES = [case for path in PATHS for case in parse_cases(path, path.read_text(encoding="utf-8"))]


def program_of(source, folder):
    folder.mkdir()
    (folder / "attempt.py").write_text(source, encoding="utf-8")
    return load_program(folder / "attempt.py")


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_it_agrees_with_python_or_does_once_the_hint_is_followed(case, tmp_path, database):
    original = program = program_of(case.source, tmp_path / "original")
    calls = case.sections["calls"].splitlines()
    expected = [outcome(PythonEngine(original), call) for call in calls]
    assert not all(each.startswith("raises") for each in expected)
    if "instead" in case.sections:
        with pytest.raises(CompileError) as raised:
            compile_program(original)
        for found, (_, code, message) in zip(raised.value.diagnostics, case.errors, strict=True):
            assert (found.code, found.message[: len(message)]) == (code, message)
            assert_is_helpful(found)
        source = case.source
        for line in case.sections["instead"].splitlines():
            source = source.replace(*line.replace("\\n", "\n").split(" => "))
        program = program_of(source, tmp_path / "rewritten")
    build = compile_program(program)
    deploy(database, build)
    assert [outcome(FirebirdEngine(build, database), call) for call in calls] == expected
