import os
import subprocess
import sys

import pytest

from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.differential.cpython.reference import CPythonReference
from doomc.runtime.differential.harness import Harness
from doomc.runtime.differential.strategies import suite_for
from doomc.runtime.engines.builds import open_engine

DIARY = """
from datetime import date, datetime, timedelta

from doomc.dsl import ExistingRow, Row, column, existing_table, i32, routine, table

@table
class Note(Row):
    made: datetime

@existing_table("VISITS")
class Visit(ExistingRow):
    id: i32 = column(generated=True)
    at: datetime = column(generated=datetime.now)
    day: date | None = column(generated=date.today)

@routine
def jot() -> tuple[timedelta, date, str]:
    first = Note(made=datetime.now())
    return datetime.now() - first.made, date.today(), "LOCALTIMESTAMP"

@routine
def visit() -> bool:
    return Visit().at == datetime.now()

@routine
def is_leap_day() -> bool:
    return date.today().month == 2 and date.today().day == 29
"""


TICKETS = """
import time
from uuid import UUID, uuid4

import attrs

from doomc.dsl import Row, routine, table

@table
class Ticket(Row):
    code: UUID = attrs.Factory(uuid4)

@routine
def issue() -> tuple[str, UUID, float, int]:
    return uuid4().hex[:8], Ticket().code, time.time(), time.time_ns()
"""


@pytest.mark.parametrize(
    ("old", "new"), [("", ""), ("hex[:8]", "hex[1:9]"), ("Ticket().code", "(Ticket(), uuid4())[1]")]
)
def test_random_uuids_are_no_difference_and_hide_none(tmp_path, old, new):
    (tmp_path / "tickets.py").write_text(TICKETS)
    (tmp_path / "compiled.py").write_text(TICKETS.replace(old, new))
    program = load_program(tmp_path / "tickets.py")
    [subject] = suite_for(manifest_of(program)).subjects
    with open_engine(load_program(tmp_path / "compiled.py"), "firebird") as engine:
        verdict = Harness(CPythonReference(program), {"Firebird": engine}).check(subject, count=10)
    assert verdict.passed == (old == new)


def test_both_sides_read_one_clock(tmp_path):
    (tmp_path / "diary.py").write_text(DIARY)
    command = [sys.executable, "-m", "doomc.cli", "diff", tmp_path / "diary.py", "--examples", "20"]
    zone = {"TZ": "NZST-12NZDT,M9.5.0,M4.1.0/3"}
    done = subprocess.run(command, env=os.environ | zone, capture_output=True, text=True)
    assert done.stdout.endswith("agree on 3 of 3 routines, with seed 0.\n"), done


def test_a_fault_that_shows_only_on_some_days_is_found(tmp_path):
    (tmp_path / "diary.py").write_text(DIARY)
    (tmp_path / "faulty.py").write_text(DIARY.replace("day == 29", "day == 30"))
    program = load_program(tmp_path / "diary.py")
    subject = next(each for each in suite_for(manifest_of(program)).subjects if each.name == "is_leap_day")
    with open_engine(load_program(tmp_path / "faulty.py"), "firebird") as engine:
        verdict = Harness(CPythonReference(program), {"Firebird": engine}).check(subject)
    assert f"{verdict.example.moments[-1]:%m-%d}" == "02-29"
