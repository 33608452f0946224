"""Runs the text cases. With DOOMC_REFRESH=1, expected IR and SQL are rewritten; results never are."""

import ast
import os
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.ir.printer import show_function
from doomc.dsl.store import TABLES
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database
from tools.fuzz.casefile import assert_is_helpful, compiled, read_cases

CASES = list(read_cases())
NAMES = {
    "Decimal": Decimal,
    "date": date,
    "datetime": datetime,
    "timedelta": timedelta,
    "time": time,
    "UUID": UUID,
}


def cases(wanted):
    chosen = (
        pytest.param(case, id=str(case), marks=[pytest.mark.slow] if case.title.endswith("(slow)") else [])
        for case in CASES
        if wanted(case)
    )
    return pytest.mark.parametrize("case", list(chosen))


def outcome(engine, call):
    node = ast.parse(call, mode="eval").body
    arguments = [eval(ast.unparse(argument), NAMES) for argument in node.args]
    try:
        return repr(engine.call(node.func.id, *arguments)).replace("datetime.", "")
    except ProgramError as error:
        return f"raises {error.kind}"


def renumber(firebird, python):
    """A sequence is not rolled back with the call that used it."""
    for name in filter(python.numbers_rows, python.program.tables):
        if TABLES[python.program.tables[name]].concurrent:
            firebird.set_last_id(name, python.last_id(name))


def test_every_case_checks_something():
    assert [str(case) for case in CASES if not case.errors and not case.sections] == []


@cases(lambda case: case.runs)
@pytest.mark.parametrize(
    "optimise", [pytest.param(False, marks=pytest.mark.slow), True], ids=["O0", "optimised"]
)
def test_python_and_firebird_give_the_stated_results(case, optimise, tmp_path):
    program = load_program(case.write(tmp_path))
    build = compiled(program, optimise)
    python = PythonEngine(program)
    with Database.open(tmp_path / "case.fdb", create=True, durable=False) as database:
        for statement in filter(str.strip, case.sections.get("schema", "").split("^\n")):
            database.execute(statement)
            database.commit()
        deploy(database, build)
        firebird = FirebirdEngine(build, database)
        for call, expected in case.runs:
            before = python.store.copy()
            reference, found = outcome(python, call), outcome(firebird, call)
            if expected == "overflows":
                assert not reference.startswith("raises"), call
                assert found == "raises OverflowError", call
            else:
                assert (reference, found) == (expected, expected), call
            if found.startswith("raises"):
                python.store._roll_back(before)
                renumber(firebird, python)
            assert firebird.snapshot() == python.snapshot(), call


@cases(lambda case: set(case.sections) - {"run", "schema"})
def test_the_optimised_code_is_as_stated(case, tmp_path):
    functions = {}
    program = load_program(case.write(tmp_path))
    build = compiled(program, observe=lambda stage, each: functions.update({(stage, each.name): each}))
    for heading in set(case.sections) - {"run", "schema"}:
        form, name = heading.split()
        if form == "ir":
            found = show_function(functions["optimiser", name]) + "\n"
        else:
            found = next(each.sql for each in build.objects if each.name == name and each.spans) + "\n"
        if os.environ.get("DOOMC_REFRESH"):
            case.refresh(heading, found)
        else:
            assert found == case.sections[heading]


@cases(lambda case: case.errors)
def test_exactly_the_marked_errors_are_reported_in_one_run(case, tmp_path):
    with pytest.raises(CompileError) as raised:
        compile_program(load_program(case.write(tmp_path)))
    found = raised.value.diagnostics
    assert [(each.span.line, each.code) for each in found] == [error[:2] for error in case.errors], (
        raised.value
    )
    for diagnostic, (_, _, message) in zip(found, case.errors, strict=True):
        assert diagnostic.message.startswith(message)
        assert_is_helpful(diagnostic)
