"""`doomc load` is killed at each point where it has committed, or is about to."""

import itertools
import shutil
import subprocess
import sys

import pytest

from doomc.runtime.api import connect
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.shop import FIRST, changed

# ruff: noqa: F811

CONVERTED = changed(
    *("SMALL = 1\n    MEDIUM = 2", "SMALL = 2\n    MEDIUM = 1", "list[i16]", "list[int]"),
    *("    size:", "    extra: float = 0.1\n    size:", '["price"]', '["price", "extra"]'),
)
DYING = """
import itertools, os, signal, sys
from doomc.cli.main import run
from doomc.runtime.firebird import Database

count = itertools.count(1)
def dying(method, is_commit):
    def call(self, *arguments):
        if is_commit(*arguments) and next(count) == int(sys.argv[1]):
            os.kill(os.getpid(), signal.SIGKILL)
        return method(self, *arguments)
    return call
Database.commit = dying(Database.commit, lambda: True)
Database.execute = dying(Database.execute, lambda sql, *_: sql == "COMMIT RETAIN")
sys.exit(run(sys.argv[2:]))
"""


def is_killed(point, *words):
    done = subprocess.run([sys.executable, "-c", DYING, str(point), *map(str, words)], capture_output=True)
    assert done.returncode in (0, -9), done.stderr
    return bool(done.returncode)


@pytest.mark.slow
def test_a_conversion_is_made_once_however_it_is_killed(doomc, write_program):
    first, second = write_program(FIRST), write_program(CONVERTED)
    doomc("load", first, "--db", "first.fdb")
    doomc("sql", "--db", "first.fdb", "sell(5)")
    for point in itertools.count(1):
        shutil.copyfile("first.fdb", "shop.fdb")
        if not is_killed(point, "load", second, "--db", "shop.fdb"):
            break
        assert doomc("sql", "--db", "shop.fdb", "priced(5)", "--format", "csv").out.split()[-1] == "1"
        source, medium = (first, 2) if point % 2 else (second, 1)
        assert doomc("load", source, "--db", "shop.fdb", "--allow-data-loss").status == 0
        with connect(source, "shop.fdb") as shop:
            assert shop.execute("SELECT id, size FROM item") == [(1, medium)]
        assert "is up to date" in doomc("load", source, "--db", "shop.fdb", "--dry-run").out
        assert "doomc$" not in doomc("sql", "--db", "shop.fdb", "SELECT * FROM item").out
    assert point > 6


@pytest.mark.slow
def test_a_first_load_that_is_killed_can_be_made_again(doomc, write_program):
    first = write_program(FIRST)
    for point in itertools.count(1):
        if not is_killed(point, "load", first, "--db", f"{point}.fdb"):
            break
        assert doomc("load", first, "--db", f"{point}.fdb").status == 0
        assert doomc("sql", "--db", f"{point}.fdb", "sell(5)", "--format", "csv").out.split()[-1] == "5"
    assert point > 5
