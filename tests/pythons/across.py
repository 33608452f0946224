"""This Python against the others that DOOMC_PYTHONS lists. tools/pythons gets them, and runs this."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools import ROOT

OTHERS = os.environ["DOOMC_PYTHONS"].split(os.pathsep)
SOURCE = """
import dataclasses, enum
from datetime import date
from doomc.dsl import Row, routine, table

class Kind(enum.StrEnum):
    PLAIN = enum.auto()

class Rights(enum.Flag):
    READ = enum.auto()

@dataclasses.dataclass(frozen=True)
class Size:
    width: float
    depth: float | None

@table
class Parcel(Row):
    label: str
    size: Size = Size(0.5, None)
    kind: Kind = Kind.PLAIN
    rights: Rights = Rights.READ
    days: list[date] = []

@routine
def send(label: str, day: date) -> str:
    Parcel(label=label.upper() if label.isalpha() else label.title())
    width = sum(each.size.width for each in Parcel.all())
    return f"{day:%Y} {width:.1f} " + "".join(each.label for each in Parcel.all())
"""
CALL = """
import datetime, sys
from doomc.runtime.api import connect
with connect("post.py", "post.fdb") as db:
    print(db.send(sys.argv[1], datetime.date(2024, 1, 1)))
"""

each_other = pytest.mark.parametrize("other", OTHERS, ids=lambda python: Path(python).parts[-3])


def printed(*command, folder=ROOT):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def digests(tmp_path_factory):
    return printed(sys.executable, "-m", "tests.pythons.describe", tmp_path_factory.mktemp("cases"))


@each_other
def test_the_sql_is_the_same(other, digests, tmp_path):
    assert printed(other, "-m", "tests.pythons.describe", tmp_path).splitlines() == digests.splitlines() != []


@each_other
def test_each_accepts_and_updates_what_the_other_loaded(other, tmp_path):
    (tmp_path / "post.py").write_text(SOURCE)
    turns = [(sys.executable, other, "a", "2024 0.5 A\n"), (other, sys.executable, "é", "2024 1.0 AÉ\n")]
    for loader, caller, label, expected in turns:
        printed(loader, "-m", "doomc.cli", "load", "post.py", "--db", "post.fdb", folder=tmp_path)
        assert printed(caller, "-c", CALL, label, folder=tmp_path) == expected
